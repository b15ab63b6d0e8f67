-- Every item of a list query, however many pages that takes.
local LARGEST_PAGE = 200

---@param list fun(arguments: table): table Such as `dev.regions`.
---@return table[]
return function(list)
  local items = {}
  repeat
    local page = list({ offset = #items, limit = LARGEST_PAGE })
    table.move(page.items, 1, #page.items, #items + 1, items)
  until #items >= page.total or #page.items == 0
  return items
end
