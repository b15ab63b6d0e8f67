-- What a planned caravan would come to, or why it cannot go.
local addon = require("steading.addon")
local figures = require("figures")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- From this chance of being robbed, the player is warned.
local HIGH_RISK = 0.15

local function tiles(plan)
  local balance = plan.earns - plan.spends - plan.tolls
  return ui.row({
    gap = 4,
    figures.tile("forecast.earns", plan.earns),
    figures.tile("forecast.spends", plan.spends),
    figures.tile("forecast.tolls", plan.tolls),
    figures.tile("forecast.balance", balance, balance > 0 and "good" or nil),
    figures.tile("forecast.hours", plan.hours),
    figures.tile("forecast.risk", plan.risk, plan.risk >= HIGH_RISK and "bad" or nil),
  })
end

---@param plan steading.CaravanPlan
---@return steading.Widget
return function(plan)
  return kit.section(addon.t("forecast"), {
    plan.refusal and kit.note("alert", plan.refusal, "warning") or tiles(plan),
    plan.closed and kit.note("ban", addon.t("forecast.closed", { cause = plan.closed }), "bad"),
  })
end
