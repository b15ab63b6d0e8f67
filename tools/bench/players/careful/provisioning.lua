-- Laying in stores before they are needed, and making them last.
local command = require("steading.command")
local query = require("steading.query")

local provisioning = {}

-- For each resident.
local TARGETS = { { good = "food", each = 30 }, { good = "fuel", each = 12 }, { good = "medicine", each = 0.4 } }

local set = {}

function provisioning.lay_in(village)
  for _, target in ipairs(TARGETS) do
    local amount = math.ceil(target.each * village.people)
    if amount > 1.2 * (set[target.good] or 0) then
      set[target.good] = amount
      return command.goods.set_target({ good = target.good, amount = amount })
    end
  end
end

function provisioning.ration(village)
  local level
  local days = village.food.runs_out_in_days
  local is_hard_time = village.days_until_winter <= 3 or #village.troubles > 0
  if days and is_hard_time then
    local is_far_short = village.food.shortfall > village.food.stock / 3
    level = (days <= 3 or is_far_short and days <= 9) and "starvation" or days <= 12 and "short" or nil
  end
  local ordered = query.settlements.rations({}).level_id
  -- The forecast counts the rations in, so they are eased only when they lapse.
  if not level or level == ordered or ordered == "starvation" then return end
  return command.settlements.set_rations({ level = level, days = 4 })
end

function provisioning.put_food_first(village)
  local is_suspended = query.work.orders({}).essentials_only
  local is_wanted = village.days_until_winter > 0 and village.food_days < (is_suspended and 1.2 or 0.5)
  return is_wanted ~= is_suspended and command.work.essentials_only({ enabled = is_wanted })
end

return provisioning
