-- A scrolling list over a list query, which reads only the pages that are in view.
local paging = require("paging")
local ui = require("steading.ui")
local view = require("steading.view")

-- The engine sorts once for each page, and Lua pays for each item on it. This is about a screenful.
local PAGE_SIZE = 25

---@class kit.ListOptions
---@field label string Its name, for screen readers and `test.scroll`.
---@field list fun(arguments: table): table? A list query, such as `query.people.list`.
---@field filter? table The query's arguments, apart from `offset` and `limit`.
---@field row fun(item: table, index: integer): steading.Children Draws one item, under the rules of a view.
---@field empty? steading.Children Shown in its place while there are no items.
---@field subject? string|integer What the list is about. Another subject starts scrolled to the top.
---@field height? number In pixels. With none, it is as tall as its rows, or as the room allows.
---@field gap? number Between rows, in pixels.
---@field scroll_to? integer A row to bring into view, whenever this changes.

---Every item of a list query in one scrolling column. Thousands cost Lua no more than the rows in view.
---It scrolls by itself, so keep it out of `ui.scroll`.
---@param options kit.ListOptions Which list, and how to draw an item.
---@return steading.Children
---@usage return kit.list({ label = "All", list = query.people.list, row = function(who) return ui.text(who.name) end })
local function list(options)
  local count = paging.read(options.list, options.filter, 0, 0).total
  if count == 0 then return options.empty end

  -- These never go stale: when anything that a row has read changes, the whole view runs again.
  local pages = {}
  local function row(index)
    local offset = (index - 1) // PAGE_SIZE * PAGE_SIZE
    pages[offset] = pages[offset] or paging.read(options.list, options.filter, offset, PAGE_SIZE).items
    local item = pages[offset][index - offset]
    return item and options.row(item, index)
  end

  return ui.list({
    key = ("%s %s"):format(options.label, options.subject or ""),
    label = options.label,
    height = options.height,
    max_height = not options.height and view.size().height,
    gap = options.gap,
    count = count,
    scroll_to = options.scroll_to,
    row = row,
  })
end

return list
