-- What the settlement knows of the country, as whole lists.
local query = require("steading.query")

local LARGEST_PAGE = 200

local known = {}

---The player's settlement.
---@return steading.Settlement
function known.home() return query.settlements.list({ limit = 1 }).items[1] end

---Every item of a list query, however many pages that takes.
---@param list fun(arguments: table): table Such as `query.sites.list`.
---@return table[]
function known.all(list)
  local items = {}
  repeat
    local page = list({ offset = #items, limit = LARGEST_PAGE })
    table.move(page.items, 1, #page.items, #items + 1, items)
  until #items >= page.total or #page.items == 0
  return items
end

-- By list query.
local remembered = {}

---Like `known.all`, but it reads the list again only when that grows or shrinks, and otherwise costs next to nothing.
---Trust it only for what never changes, such as names and positions.
---@param list fun(arguments: table): table
---@return table[]
function known.landmarks(list)
  local total = list({ limit = 0 }).total
  if not remembered[list] or #remembered[list] ~= total then remembered[list] = known.all(list) end
  return remembered[list]
end

return known
