-- Ways to read lists that the engine does not filter or group.

local LARGEST_PAGE = 200

local lists = {}

---Every item of a list query. Keep it for lists that grow with the content, and not with the settlement.
---@param list fun(arguments: table): table
---@param kind? string For `query.catalog.list`.
---@return table[]
function lists.whole(list, kind)
  local items = {}
  repeat
    local page = list({ kind = kind, offset = #items, limit = LARGEST_PAGE })
    table.move(page.items, 1, #page.items, #items + 1, items)
  until #items >= page.total
  return items
end

---Where a value stands in a list, or nil if it is not there.
---@param values any[]
---@param wanted any
---@return integer?
function lists.position(values, wanted)
  for index, value in ipairs(values) do
    if value == wanted then return index end
  end
end

---A list query like the given one, in which the first item of each group has that group's name as its `heading`.
---@param list fun(arguments: table): table
---@param group_of fun(item: table): string Sort the list so that each group's items lie together.
---@return fun(arguments: table): table
function lists.grouped(list, group_of)
  return function(arguments)
    -- Counting needs no sorting, which is most of the cost.
    if arguments.limit == 0 then return list({ limit = 0 }) end

    -- The item before the page tells whether the page begins in the middle of a group.
    local lead = math.min(arguments.offset, 1)
    arguments.offset, arguments.limit = arguments.offset - lead, arguments.limit + lead
    local page, previous = list(arguments), nil
    for _, item in ipairs(page.items) do
      local group = group_of(item)
      item.heading = group ~= previous and group or nil
      previous = group
    end
    if lead > 0 then table.remove(page.items, 1) end
    return page
  end
end

return lists
