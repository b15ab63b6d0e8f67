-- A chart of a good's recent days.
local addon = require("steading.addon")
local chart_width = require("ledger.chart_width")
local kit = require("standard.kit")
local ui = require("steading.ui")

local HEIGHT = 130

local SERIES = {
  { field = "stock", kind = "line", color = "accent" },
  { field = "gained", kind = "bar", color = "good" },
  { field = "used", kind = "bar", color = "warning" },
}

local chosen = addon.state("chart", { series = 1 })

local function series_button(series, index)
  return ui.button({
    key = series.field,
    style = "tab",
    text = addon.t("chart." .. series.field),
    tooltip = addon.t("chart." .. series.field .. ".tooltip"),
    selected = index == chosen.series,
    padding_x = 6,
    padding_y = 1,
    on_click = function() chosen.series = index end,
  })
end

local function date(day) return addon.t("chart.day", kit.date_of(day.day)) end

local function chart(days, series)
  local values = kit.map(days, function(day) return day[series.field] end)
  local ends = { first = values[1], last = values[#values], from = date(days[1]), to = date(days[#days]) }
  return kit.chart({
    label = addon.t("chart." .. series.field .. ".label", ends),
    kind = series.kind,
    color = series.color,
    values = values,
    names = kit.map(days, date),
    width = chart_width(),
    height = HEIGHT,
  })
end

---@param days steading.Ledger.days[] Oldest first.
---@return steading.Widget
return function(days)
  return ui.column({
    key = "days",
    gap = 4,
    ui.row({
      gap = 2,
      ui.text({ text = addon.t("chart"), style = "label", grow = 1 }),
      kit.map(SERIES, series_button),
    }),
    #days > 1 and chart(days, SERIES[chosen.series]) or kit.empty(addon.t("chart.none")),
  })
end
