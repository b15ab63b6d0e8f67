-- Sending for settlers while there is room for them, and keeping those who came.
local command = require("steading.command")
local query = require("steading.query")
local surveying = require("surveying")

local growing = {}

-- Newcomers should have a home and a harvest behind them before the snow.
local LEAST_DAYS_BEFORE_WINTER = 9

function growing.recruit(village)
  if village.days_until_winter < LEAST_DAYS_BEFORE_WINTER then return end
  if #village.troubles > 0 and village.troubles[1].phase_id ~= "aftermath" then return end
  if not surveying.has_room(village) or query.settlers.get({}).recruiting then return end
  local count = village.people < 20 and 2 or 3
  local best
  for _, way in ipairs(query.settlers.prospects({ count = count }).ways) do
    if way.can_recruit and (not best or way.expected > best.expected) then best = way end
  end
  return best and best.expected >= 1 and command.settlers.recruit({ way = best.id, count = count })
end

function growing.feast(village)
  local feast = query.settlements.feasts({}).kinds[1]
  if not feast.can_call or village.food.shortfall > 0 or feast.food_days_after < 4 then return end
  return command.settlements.call_feast({ feast = feast.id })
end

return growing
