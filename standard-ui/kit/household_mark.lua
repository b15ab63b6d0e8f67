-- The icon that marks how a household is faring.
local ui = require("steading.ui")

local MARKS = {
  grieving = { icon = "candle", color = "cool" },
  strained = { icon = "alert", color = "warning" },
  thriving = { icon = "sun", color = "good" },
  stable = { icon = "home", color = "muted" },
}

---A small icon for a household that is stable, strained, grieving or thriving.
---@param household { state: string, state_name: string } A snapshot will do.
---@return steading.Widget
---@usage return kit.household_mark(query.households.list({}).items[1])
local function household_mark(household)
  local mark = MARKS[household.state] or MARKS.stable
  return ui.icon({ name = mark.icon, color = mark.color, size = 16, tooltip = household.state_name })
end

return household_mark
