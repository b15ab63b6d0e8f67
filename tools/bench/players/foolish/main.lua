-- Sends for all who will come, begins every work, feasts while there is food, and answers with the cheapest gamble.
local command = require("steading.command")
local events = require("steading.events")
local query = require("steading.query")

local function appeal_of(option)
  local thrill = option.is_risky and 10 or 0
  return thrill + option.residents - #option.costs - option.coins
end

local function answer(choice)
  local best
  for _, option in ipairs(choice.options) do
    if not option.is_refused and (not best or appeal_of(option) >= appeal_of(best)) then best = option end
  end
  if best then command.choices.answer({ id = choice.id, option = best.id }) end
end

local function begin_a_work()
  for _, work in ipairs(query.works.list({}).items) do
    if work.state_id == "possible" then return command.works.begin({ work = work.id }) end
  end
end

local function spend_the_day()
  local now = query.clock.now()
  if now.day == 2 then
    command.work.set_risk({ tolerance = 1 })
    command.settlements.set_rations({ level = "generous" })
  end
  command.settlers.recruit({ count = query.settlers.prospects({}).most_asked })
  command.settlements.call_feast({})
  if now.day_of_season == 1 then begin_a_work() end
end

events.on("choice.asked", function()
  for _, choice in ipairs(query.choices.list({}).items) do
    answer(choice)
  end
end)

events.on("clock.day", spend_the_day)
