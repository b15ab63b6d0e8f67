-- The kinds of building that can be marked out.
local kit = require("standard.kit")
local query = require("steading.query")

local PAGE_SIZE = 200

---Those that fit, in the order of their content. Packs may add more kinds than one page holds.
---@param fits fun(kind: steading.BuildingKind): boolean
---@return steading.BuildingKind[]
return function(fits)
  local kinds, offset = {}, 0
  repeat
    local page = query.buildings.kinds({ offset = offset, limit = PAGE_SIZE })
    local fitting = kit.map(page.items, function(kind) return kind.suits_land and fits(kind) and kind end)
    table.move(fitting, 1, #fitting, #kinds + 1, kinds)
    offset = offset + PAGE_SIZE
  until offset >= page.total
  return kinds
end
