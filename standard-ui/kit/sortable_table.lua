-- A table that the player sorts by clicking its headings.
local addon = require("steading.addon")
local map = require("map")
local paging = require("paging")
local ui = require("steading.ui")

-- Table name -> { sort, descending }.
local orders = addon.state("kit.orders", {})

---@class kit.Column
---@field title string Its heading.
---@field field? string What it shows and sorts by, such as "age" or "needs.rest". With none, it cannot be sorted.
---@field cell? fun(item: table): steading.Children Draws a cell. Needed unless `field` leads to a plain value.
---@field width? number In pixels. Columns without one share what is left.
---@field tooltip? string For its heading.

---@class kit.TableOptions
---@field name string Tells this table from the package's others. Its order and page are kept under this name.
---@field list fun(arguments: table): table? A list query that takes `sort`, and whose items have an `id`.
---@field filter? table The query's other arguments.
---@field columns kit.Column[] From left to right. It starts sorted by the first.
---@field size? integer How many rows make a page. 10 unless given.
---@field words? kit.PagerWords For its pager. With none, only the first page shows.
---@field empty? steading.Children Shown while there are no rows.

local function sized(column, content)
  local share = not column.width and 1
  return ui.row({ width = column.width, grow = share, content })
end

local function heading(column, order, name)
  if not column.field then return ui.text({ text = column.title, style = "label" }) end
  local is_sorted = column.field == order.sort
  return ui.button({
    text = column.title,
    style = "tab",
    grow = 1,
    justify = "start",
    padding_x = 4,
    padding_y = 2,
    selected = is_sorted,
    tooltip = column.tooltip,
    on_click = function() orders[name] = { sort = column.field, descending = is_sorted and not order.descending } end,
    is_sorted and ui.icon({ name = order.descending and "down" or "up", size = 12 }),
  })
end

local function value_at(item, path)
  local group, name = path:match("^([^.]+)%.(.+)$")
  if item[path] ~= nil or not item[group] then return item[path] end
  return item[group][name]
end

local function item_row(item, columns, is_shaded)
  local cells = map(
    columns,
    function(column)
      return sized(
        column,
        column.cell and column.cell(item) or ui.text({ text = tostring(value_at(item, column.field)), lines = 1 })
      )
    end
  )
  return ui.row({ key = item.id, gap = 4, background = is_shaded and "tab", cells })
end

local function read_page(options, order)
  local filter = { sort = order.sort, descending = order.descending }
  for name, value in pairs(options.filter or {}) do
    filter[name] = value
  end
  return paging.page({
    name = options.name,
    list = options.list,
    filter = filter,
    size = options.size or 10,
    subject = ("%s %s"):format(order.sort, order.descending),
  })
end

-- A column may have gone since it was chosen, as a package's field does.
local function order_of(name, columns)
  local order = orders[name]
  for _, column in ipairs(columns) do
    if order and column.field == order.sort then return order end
  end
  return { sort = columns[1].field, descending = false }
end

---A paged table over a list query. A click on a heading sorts by it, and a second reverses that. The engine sorts.
---@param options kit.TableOptions Which list, and its columns.
---@return steading.Widget
---@usage return kit.sortable_table{ name = "a", list = query.people.list, columns = {{ title = "Age", field = "age" }}}
local function sortable_table(options)
  local columns = options.columns
  local order = order_of(options.name, columns)
  local page = read_page(options, order)
  return ui.column({
    key = options.name,
    gap = 4,
    ui.row({ gap = 4, map(columns, function(column) return sized(column, heading(column, order, options.name)) end) }),
    map(page.items, function(item, index) return item_row(item, columns, index % 2 == 0) end),
    page.total == 0 and options.empty,
    options.words and paging.pager(page, options.words),
  })
end

return sortable_table
