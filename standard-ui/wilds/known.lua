-- What the settlement knows of the country, as whole lists.
local kit = require("standard.kit")
local query = require("steading.query")

local known = {}

---The player's settlement.
---@return steading.Settlement
function known.home() return query.settlements.list({ limit = 1 }).items[1] end

-- By list query.
local remembered = {}

---Like `kit.all`, but it reads the list again only when that grows or shrinks, and otherwise costs next to nothing.
---Trust it only for what never changes, such as names and positions.
---@param list fun(arguments: table): table
---@return table[]
function known.landmarks(list)
  local total = list({ limit = 0 }).total
  if not remembered[list] or #remembered[list] ~= total then remembered[list] = kit.all(list) end
  return remembered[list]
end

return known
