-- The inn itself: what a night costs, and what the road says of it.
local query = require("steading.query")
local world = require("steading.world")

local LOWEST_PRICE, HIGHEST_PRICE, MOST_STARS = 1, 6, 5

local house = {
  BEDS = 3,
  price = world.field({ id = "price", on = "building", type = "integer", default = 2 }),
  stars = world.field({ id = "stars", on = "building", type = "integer", default = 2 }),
  takings = world.field({ id = "takings", on = "building", type = "integer" }),
}

local function is_open(building) return building.kind == "roadside_inn" and building.finished and not building.fire end

---The ids of the inns that can take guests.
---@return integer[]
function house.all_open()
  local inns = {}
  for _, building in ipairs(query.buildings.list({ kind = "roadside_inn" }).items) do
    if is_open(building) then table.insert(inns, building.id) end
  end
  return inns
end

---The chance that a traveller stops today. A good name draws them, and a high price puts them off.
---@param inn integer
---@return number
function house.custom(inn) return math.max(0.05, 0.45 + 0.12 * house.stars.get(inn) - 0.1 * house.price.get(inn)) end

---@param inn integer
---@param change integer
function house.change_stars(inn, change)
  house.stars.set(inn, math.max(1, math.min(MOST_STARS, house.stars.get(inn) + change)))
end

local function is_inn(id)
  local building = query.buildings.get({ id = id })
  return building ~= nil and is_open(building)
end

world.query({
  id = "get",
  description = "query.get",
  takes = { inn = "integer" },
  run = function(given)
    if not is_inn(given.inn) then return nil end
    return {
      price = house.price.get(given.inn),
      stars = house.stars.get(given.inn),
      most_stars = MOST_STARS,
      takings = house.takings.get(given.inn),
      custom = house.custom(given.inn),
    }
  end,
})

world.command({
  id = "set_price",
  description = "command.set_price",
  takes = { inn = "integer", coins = "integer" },
  check = function(given)
    if not is_inn(given.inn) then return "not_found", "rejection.no_inn" end
    if given.coins < LOWEST_PRICE or given.coins > HIGHEST_PRICE then return "out_of_range", "rejection.price" end
  end,
  apply = function(given) house.price.set(given.inn, given.coins) end,
})

return house
