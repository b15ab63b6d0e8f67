-- Weighing a choice's options by what its card shows.
local command = require("steading.command")
local experience = require("experience")
local query = require("steading.query")
local surveying = require("surveying")

local answering = {}

local function worth_of(option, choice, village)
  local worth = option.is_risky and -3 or 0
  worth = worth + option.residents * (surveying.has_room(village) and 2 or option.residents > 0 and -3 or 1)
  for _, cost in ipairs(option.costs) do
    worth = worth - cost.amount / math.max(1, cost.stored)
  end
  for rank, id in ipairs(experience[choice.topic_id] or {}) do
    if id == option.id then worth = worth + 10 - 2 * rank end
  end
  return worth + (option.chance or 1) + (option.id == choice.leaning_id and 0.1 or 0)
end

local function best_of(choice, village)
  local best, most
  for _, option in ipairs(choice.options) do
    local worth = not option.is_refused and worth_of(option, choice, village)
    if worth and (not most or worth > most) then
      best, most = option, worth
    end
  end
  return best
end

function answering.answer_all()
  local open = query.choices.list({}).items
  local village = #open > 0 and surveying.village()
  for _, choice in ipairs(open) do
    local best = best_of(choice, village)
    if best then command.choices.answer({ id = choice.id, option = best.id }) end
  end
end

return answering
