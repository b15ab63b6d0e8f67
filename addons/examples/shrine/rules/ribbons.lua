-- The ribbons that hang at each shrine. They are a field, so a shrine that burns takes its ribbons with it.
local query = require("steading.query")
local world = require("steading.world")

-- The activity adds to it by itself, so the thousands that towns tie never enter Lua.
local tied = world.field({ id = "ribbons", on = "building", type = "integer", title = "field.ribbons" })

local ribbons = {}

---How many hang at the shrines of one settlement.
---@param settlement integer
---@return integer
function ribbons.count(settlement)
  local count = 0
  for _, shrine in ipairs(tied.ids()) do
    if query.buildings.get({ id = shrine }).settlement == settlement then count = count + tied.get(shrine) end
  end
  return count
end

---Leaves every shrine bare.
function ribbons.take_down()
  for _, shrine in ipairs(tied.ids()) do
    tied.set(shrine, 0)
  end
end

return ribbons
