-- Reads a list query a page at a time, and draws the buttons that turn the pages.
local addon = require("steading.addon")
local ui = require("steading.ui")

local LARGEST_PAGE = 200

-- List name -> { subject, number }.
local bookmarks = addon.state("kit.bookmarks", {})

---@class kit.PageOptions
---@field name string Tells this list from the package's others. Its place is kept under this name over a reload.
---@field list fun(arguments: table): table? A list query, such as `query.people.list`.
---@field filter? table The query's arguments, apart from `offset` and `limit`.
---@field size integer How many items make a page.
---@field subject? string|integer What the list is about. Another subject starts at the first page.

---@class kit.Page
---@field items table[] What is on this page.
---@field total integer How many items there are on all pages.
---@field number integer Which page this is, from 1.
---@field count integer How many pages there are. At least 1.
---@field turn_to fun(number: integer) Opens another page. Call it from a handler.

-- A query gives nil for a subject that has gone, which is as good as an empty list.
local function read(list, filter, offset, limit)
  local arguments = { offset = offset, limit = limit }
  for name, value in pairs(filter or {}) do
    arguments[name] = value
  end
  return list(arguments) or { items = {}, total = 0 }
end

local function read_page(options, number)
  return read(options.list, options.filter, (number - 1) * options.size, options.size)
end

---Reads the open page of a list. The engine does the paging, so a long list costs Lua no more than a short one.
---@param options kit.PageOptions Which list, and how much of it.
---@return kit.Page
---@usage return ui.text(kit.page({ name = "people", list = query.people.list, size = 5 }).items[1].name)
local function page(options)
  local bookmark = bookmarks[options.name]
  local number = bookmark and bookmark.subject == options.subject and bookmark.number or 1
  local found = read_page(options, number)
  local count = math.max(1, math.ceil(found.total / options.size))
  if number > count then -- The list has shrunk since the page was turned.
    number = count
    found = read_page(options, number)
  end
  local function turn_to(other) bookmarks[options.name] = { subject = options.subject, number = other } end
  return { items = found.items, total = found.total, number = number, count = count, turn_to = turn_to }
end

---@class kit.PagerWords
---@field previous string Names the button that turns back.
---@field next string Names the button that turns on.
---@field no_more? string Why a button is disabled at either end.

local function turner(shown, step, arrow, label, no_more)
  local number = shown.number + step
  local is_past_end = number < 1 or number > shown.count
  return ui.button({
    text = arrow,
    label = label,
    tooltip = is_past_end and no_more or label,
    disabled = is_past_end,
    padding_y = 1,
    on_click = function() shown.turn_to(number) end,
  })
end

---The page number between two buttons that turn the page. Nothing, if everything fits on one.
---@param shown kit.Page What `kit.page` gave.
---@param words kit.PagerWords Name the list in them, so that two pagers on screen can be told apart.
---@return steading.Widget?
---@usage return kit.pager(kit.page({ name = "a", list = query.people.list, size = 5 }), { previous = "<", next = ">" })
local function pager(shown, words)
  if shown.count == 1 then return nil end
  return ui.row({
    key = "pager",
    gap = 8,
    justify = "center",
    turner(shown, -1, "‹", words.previous, words.no_more),
    ui.text({ text = ("%d / %d"):format(shown.number, shown.count), style = "small" }),
    turner(shown, 1, "›", words.next, words.no_more),
  })
end

---Dresses a plain list as a list query, so that it can be paged like one.
---@param items any[] The whole list.
---@return fun(arguments: table): table
---@usage return ui.text(kit.page({ name = "trees", list = kit.as_query({ "Ash", "Elm" }), size = 1 }).items[1])
local function as_query(items)
  return function(range)
    local last = math.min(#items, range.offset + range.limit)
    return { items = table.move(items, range.offset + 1, last, 1, {}), total = #items }
  end
end

---Every item of a list query, however many pages that takes.
---@param list fun(arguments: table): table? A list query, such as `query.sites.list`.
---@param filter? table The query's arguments, apart from `offset` and `limit`.
---@return table[]
---@usage return ui.text(#kit.all(query.people.list))
local function all(list, filter)
  local items = {}
  repeat
    local found = read(list, filter, #items, LARGEST_PAGE)
    table.move(found.items, 1, #found.items, #items + 1, items)
  until #items >= found.total or #found.items == 0
  return items
end

return { all = all, as_query = as_query, page = page, pager = pager, read = read }
