-- The player's block, and putting goods into its stores.
local query = require("steading.query")
local world = require("steading.world")

local block = {}

---@return steading.Settlement
function block.get() return query.settlements.list({ limit = 1 }).items[1] end

---@return integer
function block.credits() return query.money.totals({}).treasury end

---Takes credits out of the block.
---@param credits integer No more than it has.
function block.spend(credits) world.set_coins({ holder = block.get().id, coins = block.credits() - credits }) end

---The first finished building of a kind, if one stands.
---@param kind string
---@return steading.Building?
function block.building(kind)
  for _, building in ipairs(query.buildings.list({ limit = 200 }).items) do
    if building.kind == kind and building.finished then return building end
  end
end

---Adds to a building's first store, as far as that has room.
---@param building steading.Building?
---@param good string
---@param amount integer
---@return integer added
function block.deliver(building, good, amount)
  if not building then return 0 end
  local added, held = math.min(amount, building.holds[1].capacity - building.holds[1].amount), 0
  if added <= 0 then return 0 end
  for _, stack in ipairs(building.contents) do
    if stack.good == good then held = stack.amount end
  end
  world.set_stock({ holder = building.id, good = good, amount = held + added })
  return added
end

return block
