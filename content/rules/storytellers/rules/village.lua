-- How the village stands this morning, in the few numbers that a storyteller goes by.
local query = require("steading.query")
local world = require("steading.world")

-- No trouble begins in the first days, while there is not yet a roof.
local FAIR_START_DAYS = 6

-- A village of this size and wealth has a strength of 1.
local USUAL = { residents = 15, wealth_per_head = 40 }
local STRENGTH = { least = 0.4, most = 1.5, of_size = 0.25, of_wealth = 0.1, per_loss = 0.08, when_short = 0.25 }

local story = world.state("story", { days = 0 })

---@class Morning
---@field strength number What the village can bear. It is 1 for a usual one, and less after losses or in want.
---@field pace number The difficulty's factor on how often troubles come.
---@field is_mourning boolean Someone has died lately.
---@field in_hand integer How many troubles have not yet come to their aftermath.
---@field quiet_days number Since the last trouble ended, or the fair start did. It is 0 while one lasts.

local village = {}

---Twice the usual is not twice as strong, so it goes by the square root.
---@return number excess 0 for a usual amount, and -1 for none.
local function beyond(amount, usual) return math.sqrt(math.max(0, amount) / usual) - 1 end

---Whether the forecast says that food or fuel will run out before spring.
local function is_short()
  local forecast = query.forecast.get({})
  for _, supply in ipairs({ "food", "fuel" }) do
    if forecast[supply] and forecast[supply].shortfall > 0 then return true end
  end
  return false
end

local function strength_of(gauges)
  local strength = 1
    + STRENGTH.of_size * beyond(gauges.residents, USUAL.residents)
    + STRENGTH.of_wealth * beyond(gauges.wealth_per_head, USUAL.wealth_per_head)
    - STRENGTH.per_loss * gauges.recent_losses
    - (is_short() and STRENGTH.when_short or 0)
  return math.max(STRENGTH.least, math.min(STRENGTH.most, strength))
end

---Counts the day, so call it once each morning.
---@return Morning? today Nil during the fair start, and once nobody is left.
function village.today()
  story.days = story.days + 1
  local outlook = query.troubles.outlook({})
  if story.days <= FAIR_START_DAYS or outlook.gauges.residents == 0 then return nil end
  return {
    strength = strength_of(outlook.gauges),
    pace = outlook.frequency,
    is_mourning = outlook.gauges.recent_deaths > 0,
    in_hand = outlook.in_hand,
    quiet_days = outlook.quiet_days or story.days - FAIR_START_DAYS,
  }
end

return village
