-- Whether the stocks will last: what runs out first and when. A click opens the ledger at its working.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local PROVISIONS = { "food", "fuel", "water" }
local PRESSING_DAYS = 3

local function first_to_run_out(forecast, provisions)
  local first, soonest = nil, math.huge
  for _, provision in ipairs(provisions) do
    local days = forecast[provision].runs_out_in_days or math.huge
    if days < soonest then
      first, soonest = provision, days
    end
  end
  return first
end

local function verdict(outlook)
  local values = { name = outlook.name, days = outlook.runs_out_in_days, shortfall = outlook.shortfall }
  return addon.t(outlook.runs_out_in_days and "forecast.runs_out" or "forecast.lasts", values)
end

return function()
  local forecast = assert(query.forecast.get({}))
  local provisions = kit.map(PROVISIONS, function(provision) return forecast[provision] and provision end)
  if #provisions == 0 then return nil end
  local first = first_to_run_out(forecast, provisions)
  local outlook = first and forecast[first]
  local color = outlook and (outlook.runs_out_in_days <= PRESSING_DAYS and "bad" or "warning") or "good"
  local verdicts = kit.map(provisions, function(provision) return verdict(forecast[provision]) end)
  local reading = outlook and addon.t("forecast.days", { days = outlook.runs_out_in_days })
  return ui.button({
    style = "quiet",
    label = addon.t("forecast"),
    tooltip = addon.t("forecast.tooltip", { verdicts = table.concat(verdicts, " ") }),
    padding_x = 0,
    padding_y = 0,
    on_click = function() events.emit("open_forecast", { provision = first or provisions[1] }) end,
    -- Stacked, since the bar has little width to spare.
    ui.column({
      align = "center",
      ui.icon({ name = outlook and outlook.icon or "check", size = 18, color = color }),
      ui.text({ text = reading or addon.t("forecast.enough"), style = "small", color = outlook and color, lines = 1 }),
    }),
  })
end
