-- What the top bar and the forecast say of the village.
local query = require("steading.query")

local surveying = {}

function surveying.village()
  local settlement = query.settlements.list({ limit = 1 }).items[1]
  local forecast = query.forecast.get({})
  return {
    people = settlement.population,
    unhoused = settlement.unhoused,
    days_until_winter = query.clock.now().days_until_winter,
    food = forecast.food,
    fuel = forecast.fuel,
    food_days = forecast.food.stock / math.max(1, forecast.food.use_per_day),
    troubles = query.troubles.list({}).items,
  }
end

---Whether more mouths could be fed and housed.
function surveying.has_room(village)
  local is_fed = village.food.shortfall == 0 or village.days_until_winter > 10 and village.food_days > 1.5
  return is_fed and village.unhoused <= 2
end

return surveying
