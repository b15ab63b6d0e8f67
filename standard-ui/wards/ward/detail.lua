-- One measure of one ward at length: what it means, what is pulling it, and how it has gone.
local addon = require("steading.addon")
local kit = require("standard.kit")
local measures = require("ward.measures")
local overlay = require("overlay.switch")
local query = require("steading.query")
local ui = require("steading.ui")

local POINTS_WIDTH, CHART_HEIGHT = 26, 100

local function heading(ward, measure)
  local function show_overlay()
    kit.close_windows()
    overlay.show(ward.town)
  end
  return ui.row({
    gap = 6,
    ui.text({ text = measure.name, style = "heading" }),
    ui.text({ text = measures.summary(measure), style = "small", grow = 1 }),
    measure.event and kit.why_link(measure.event),
    ui.button({
      icon = "map",
      text = addon.t("overlay.show"),
      tooltip = addon.t("overlay.show.tooltip", { town = ward.town_name }),
      padding_x = 8,
      padding_y = 2,
      on_click = show_overlay,
    }),
  })
end

local function pull(measure, points, text)
  return ui.row({
    gap = 6,
    measures.change(measure, points, POINTS_WIDTH),
    ui.text({ text = text, style = "small", color = "ink", grow = 1 }),
  })
end

local function causes(measure)
  return ui.column({
    kit.map(measure.causes, function(cause) return pull(measure, cause.points, cause.text) end),
    measure.lasting ~= 0 and pull(measure, measure.lasting, addon.t("measure.lasting")),
    #measure.causes == 0 and ui.text({ text = addon.t("measure.no_causes"), style = "small" }),
  })
end

local function chart(ward, measure, width)
  local readings = query.wards.history({ id = ward.id, measure = measure.measure })
  if #readings < 2 then return kit.empty(addon.t("chart.none")) end
  local span = { name = measure.name, first = readings[1].value, last = readings[#readings].value }
  return kit.chart({
    label = addon.t("chart", span),
    values = kit.map(readings, function(reading) return reading.value end),
    names = kit.map(readings, function(reading) return addon.t("chart.day", kit.date_of(reading.day)) end),
    width = width,
    height = CHART_HEIGHT,
  })
end

---@param ward steading.Ward
---@param measure steading.WardMeasure
---@param width number The room that it has, in pixels.
---@return steading.Widget
return function(ward, measure, width)
  return ui.column({
    gap = 4,
    heading(ward, measure),
    ui.text({ text = measure.means, style = "quote" }),
    causes(measure),
    chart(ward, measure, width),
  })
end
