-- The date, the time and the temperature.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local DAWN, DUSK = 6, 20

-- A set width keeps the speed buttons still while the digits change.
local function reading(icon, text, width, tooltip)
  return ui.row({
    gap = 5,
    tooltip = tooltip,
    ui.icon({ name = icon, size = 18, color = "accent" }),
    ui.text({ text = text, min_width = width, lines = 1 }),
  })
end

return function()
  local now = query.clock.now()
  local date = addon.t("clock.date", { season = now.season, day = now.day_of_season, year = now.year })
  local is_day = now.hour >= DAWN and now.hour < DUSK
  local degrees = addon.t("clock.degrees", { degrees = now.temperature })
  return ui.row({
    gap = 12,
    reading(now.season_icon, date, 124, addon.t("clock.date.tooltip", { day = now.day })),
    reading(is_day and "sun" or "moon", now.time, 42, addon.t("clock.time.tooltip", { degrees = degrees })),
    not kit.is_narrow() and reading("temperature", degrees, 44, addon.t("clock.air.tooltip")),
  })
end
