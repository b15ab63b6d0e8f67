-- How a ward's measure is read: whether it is good or bad, and which way it is going.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local IS_MORE_BETTER = { transit = true, recovery = true }
-- What a measure comes to while nothing is amiss, where that is not the usual.
local USUAL_REST, RESTS = 10, { transit = 90, recovery = 50 }

local measures = {}

---@class wards.Band
---@field id string The locale gives `band.<id>`.
---@field from number Points on the wrong side of a measure's rest.
---@field color string For a panel.
---@field tint string For the land, which does not change with the theme.

---From best to worst.
---@type wards.Band[]
measures.BANDS = {
  { id = "calm", from = -math.huge, color = "good", tint = "#3f9be0" },
  { id = "uneasy", from = 12, color = "warning", tint = "#ffd23f" },
  { id = "strained", from = 30, color = "bad", tint = "#f5791f" },
  { id = "dire", from = 55, color = "bad", tint = "#c4172c" },
}

local function harm_of(measure, points) return IS_MORE_BETTER[measure.measure] and -points or points end

---One of a ward's nine.
---@param ward steading.Ward
---@param id string Such as "unrest".
---@return steading.WardMeasure
function measures.of(ward, id)
  return kit.map(ward.measures, function(measure) return measure.measure == id and measure end)[1]
end

---@param measure steading.WardMeasure
---@return wards.Band
function measures.band(measure)
  local harm = harm_of(measure, measure.value - (RESTS[measure.measure] or USUAL_REST))
  local reached = kit.map(measures.BANDS, function(band) return harm >= band.from and band end)
  return reached[#reached]
end

---Points gained or lost, with their sign, coloured by whether that is for the better.
---@param measure steading.WardMeasure
---@param points integer
---@param width? number
---@return steading.Widget
function measures.change(measure, points, width)
  return ui.text({
    text = addon.t(points > 0 and "points.up" or "points.down", { points = math.abs(points) }),
    style = "small",
    color = harm_of(measure, points) > 0 and "bad" or "good",
    width = width,
    align = "end",
  })
end

---Its value, and its trend if it has one.
---@param measure steading.WardMeasure
---@return steading.Children
function measures.reading(measure)
  return {
    ui.text({ text = measure.value, style = "strong" }),
    measure.trend ~= 0 and measures.change(measure, measure.trend),
  }
end

---How it stands and how it has moved, in words.
---@param measure steading.WardMeasure
---@return string
function measures.summary(measure)
  local way = measure.trend > 0 and "rising" or measure.trend < 0 and "falling" or "steady"
  local band = addon.t("band." .. measures.band(measure).id)
  return addon.t("measure." .. way, { band = band, value = measure.value, points = math.abs(measure.trend) })
end

---A meter that can be clicked.
---@param measure steading.WardMeasure
---@param options { width: number?, selected: boolean?, on_click: fun() }
---@return steading.Widget
function measures.button(measure, options)
  return ui.button({
    key = measure.measure,
    style = "quiet",
    width = options.width,
    padding_x = 5,
    padding_y = 3,
    label = measure.name,
    tooltip = measure.means .. "\n" .. measures.summary(measure),
    selected = options.selected,
    on_click = options.on_click,
    ui.column({
      grow = 1,
      gap = 1,
      ui.row({ gap = 4, ui.text({ text = measure.name, grow = 1, lines = 1 }), measures.reading(measure) }),
      ui.progress({ value = measure.value / 100, color = measures.band(measure).color, label = measure.name }),
    }),
  })
end

return measures
