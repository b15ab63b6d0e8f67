-- The date, the time and the weather.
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
    text and ui.text({ text = text, min_width = width, lines = 1 }),
  })
end

local function season_tooltip(now)
  if not now.days_until_winter then return addon.t("clock.date.tooltip", { day = now.day }) end
  return addon.t("clock.season.tooltip", { day = now.day, days = now.days_until_winter })
end

-- Fair weather's sun would look wrong in the dark.
local function sky_icon(now)
  local is_night = now.hour < DAWN or now.hour >= DUSK
  return is_night and now.weather_icon == "sun" and "moon" or now.weather_icon
end

return function()
  local now = query.clock.now()
  local date = addon.t("clock.date", { season = now.season, day = now.day_of_season, year = now.year })
  local degrees = addon.t("clock.degrees", { degrees = now.temperature })
  local weather = addon.t("clock.weather.tooltip", { weather = now.weather, degrees = degrees })
  return ui.row({
    gap = 10,
    reading(now.season_icon, date, 112, season_tooltip(now)),
    reading("clock", now.time, 40, addon.t("clock.time.tooltip")),
    reading(sky_icon(now), not kit.is_narrow() and degrees, 38, weather),
  })
end
