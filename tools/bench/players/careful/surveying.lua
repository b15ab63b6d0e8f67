-- What the top bar and the forecast say of the village.
local query = require("steading.query")

local surveying = {}

-- A little more than the charter asks for.
local ENOUGH_PEOPLE = 60

function surveying.village()
  local settlement = query.settlements.list({ limit = 1 }).items[1]
  local forecast, now = query.forecast.get({}), query.clock.now()
  return {
    people = settlement.population,
    unhoused = settlement.unhoused,
    year = now.year,
    days_until_winter = now.days_until_winter,
    food = forecast.food,
    fuel = forecast.fuel,
    food_days = forecast.food.stock / math.max(1, forecast.food.use_per_day),
    troubles = query.troubles.list({}).items,
  }
end

---Whether more mouths could be fed and housed.
function surveying.has_room(village)
  -- Early in the year the forecast counts none of the fields and stores that are still to be built.
  local is_early = village.year > 1 and village.days_until_winter > 12
  local is_fed = village.food_days > 1.5 and (is_early or village.food.shortfall == 0)
  return is_fed and village.unhoused <= 2 and village.people < ENOUGH_PEOPLE
end

return surveying
