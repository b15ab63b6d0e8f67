-- Laying in stores before they are needed, and making them last.
local command = require("steading.command")
local query = require("steading.query")

local provisioning = {}

-- For each resident.
local TARGETS = { { good = "food", each = 24 }, { good = "fuel", each = 12 }, { good = "medicine", each = 0.4 } }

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
  local runs_out_soon = (village.food.runs_out_in_days or math.huge) <= 4
  if not runs_out_soon or village.days_until_winter > 0 or query.settlements.rations({}).level_id then return end
  return command.settlements.set_rations({ level = "short", days = 3 })
end

return provisioning
