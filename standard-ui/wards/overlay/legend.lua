-- What the overlay's tints mean, with the choice of measure.
local addon = require("steading.addon")
local choice = require("choice")
local kit = require("standard.kit")
local measures = require("ward.measures")
local overlay = require("overlay.switch")
local query = require("steading.query")
local ui = require("steading.ui")

local SWATCH = 12

-- Every ward has the same measures, so any one can name them, once and for all.
local options

local function option_of(measure) return { value = measure.measure, text = measure.name } end

local function measure_picker()
  options = options or kit.map(query.wards.list({ limit = 1 }).items[1].measures, option_of)
  return ui.select({
    label = addon.t("overlay.measure"),
    tooltip = addon.t("overlay.measure"),
    grow = 1,
    value = choice.measure(),
    options = options,
    on_change = choice.set_measure,
  })
end

local function swatch(band)
  local square = { kind = "rect", x = 0, y = 0, width = SWATCH, height = SWATCH, radius = 2, fill = band.tint }
  return ui.row({
    gap = 3,
    ui.canvas({ width = SWATCH, height = SWATCH, shapes = { square } }),
    ui.text({ text = addon.t("band." .. band.id), style = "small", color = "ink" }),
  })
end

return function()
  if not overlay.is_on() then return nil end
  local town = overlay.town_in_view()
  return ui.panel({
    padding = 8,
    gap = 4,
    ui.row({
      gap = 6,
      measure_picker(),
      kit.icon_button({ icon = "close", label = addon.t("overlay.hide"), on_click = overlay.hide }),
    }),
    ui.row({ gap = 8, wrap = true, kit.map(measures.BANDS, swatch) }),
    town and ui.text({ text = addon.t("overlay.key", town), style = "small" })
      or kit.note("search", addon.t("overlay.far"), "warning"),
  })
end
