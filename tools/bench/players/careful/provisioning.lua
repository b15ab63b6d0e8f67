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
  if village.food.shortfall > 0 and village.days_until_winter <= 3 then
    level = village.food.runs_out_in_days <= 3 and "starvation" or "short"
  end
  local ordered = query.settlements.rations({}).level_id
  -- The forecast counts the rations in, so they are eased only when they lapse.
  if not level or level == ordered or ordered == "starvation" then return end
  return command.settlements.set_rations({ level = level, days = 4 })
end

return provisioning
