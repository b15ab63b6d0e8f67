-- How the expedition might go: its risk, its length, its food and its warnings.
local addon = require("steading.addon")
local kit = require("standard.kit")
local pieces = require("pieces")
local ui = require("steading.ui")

local function risk_meter(name, risk)
  return kit.meter({
    name = addon.t(name),
    value = risk.value,
    reading = risk.text,
    color = pieces.risk_color(risk),
    tooltip = addon.t(name .. ".tooltip"),
  })
end

local function cohesion_meter(cohesion)
  return kit.meter({
    name = addon.t("forecast.cohesion"),
    value = cohesion,
    reading = addon.t("percent", { percent = pieces.hundredths(cohesion) }),
    color = "cool",
    tooltip = addon.t("forecast.cohesion.tooltip"),
  })
end

local function warning(text)
  return ui.row({
    key = text,
    gap = 6,
    ui.icon({ name = "alert", size = 16, color = "warning" }),
    ui.text({ text = text, style = "small", color = "warning", grow = 1 }),
  })
end

---@param forecast? steading.Expedition.forecast
---@param size integer How many are going.
---@return steading.Children
return function(forecast, size)
  if not forecast then return kit.empty(addon.t("forecast.none")) end
  local journey = addon.t("forecast.time.text", { hours = math.ceil(forecast.hours), tiles = forecast.length })
  local meals = addon.t("forecast.meals.text", { meals = forecast.meals, stored = forecast.meals_in_store })
  return {
    risk_meter("forecast.alone", forecast.risk_alone),
    size > 0 and risk_meter("forecast.party", forecast.risk),
    kit.peril(forecast.peril) or false,
    size > 1 and cohesion_meter(forecast.cohesion),
    pieces.fact("clock", "forecast.time", journey),
    size > 0
      and pieces.fact("food", "forecast.meals", meals, forecast.meals > forecast.meals_in_store and "bad" or nil),
    kit.map(forecast.warnings, warning),
  }
end
