-- The ledger's forecast: whether food, fuel and water will last, and how that is reckoned.
local addon = require("steading.addon")
local chart_width = require("ledger.chart_width")
local kit = require("standard.kit")
local link = require("ledger.link")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local PROVISIONS = { "food", "fuel", "water" }
local INDEX_WIDTH, CHART_HEIGHT = 210, 120

local chosen = addon.state("forecast", { provision = "food" })

local function verdict(outlook, forecast)
  if outlook.runs_out_on_day then
    return addon.t("forecast.runs_out", kit.date_of(outlook.runs_out_on_day)), "warning"
  end
  return addon.t(forecast.days_until_spring and "forecast.lasts.spring" or "forecast.lasts", forecast)
end

local function index_row(provision, forecast)
  local outlook = forecast[provision]
  local text, color = verdict(outlook, forecast)
  return ui.button({
    key = provision,
    style = "quiet",
    label = addon.t("forecast.turn", outlook),
    tooltip = addon.t("forecast.turn", outlook),
    selected = provision == chosen.provision,
    padding_x = 6,
    padding_y = 4,
    gap = 6,
    on_click = function() chosen.provision = provision end,
    ui.icon({ name = outlook.icon, size = 22, color = "accent" }),
    ui.column({
      grow = 1,
      ui.text({ text = outlook.name, style = "strong", lines = 1 }),
      ui.text({ text = text, style = "small", color = color }),
    }),
    color and ui.icon({ name = "alert", size = 14, color = color }),
  })
end

local function date(day) return addon.t("chart.day", kit.date_of(day.day)) end

local function chart(outlook, days)
  local values = kit.map(days, function(day) return day.stock end)
  local ends = { first = values[1], last = values[#values], from = date(days[1]), to = date(days[#days]) }
  return kit.chart({
    label = addon.t("forecast.chart", ends),
    color = outlook.runs_out_on_day and "warning" or "accent",
    values = values,
    names = kit.map(days, date),
    width = chart_width(),
    height = CHART_HEIGHT,
  })
end

local function sums(working)
  local rows = kit.map(
    working.lines,
    function(line) return pieces.entry(ui.text({ text = line.name, grow = 1 }), ("%+d"):format(line.amount)) end
  )
  local name = addon.t(working.balance < 0 and "forecast.balance.short" or "forecast.balance")
  local balance = addon.t("number", { number = working.balance })
  return { rows, pieces.entry(ui.text({ text = name, style = "strong", grow = 1 }), balance) }
end

local function page(provision, forecast)
  local outlook, working = forecast[provision], assert(query.forecast.working({ of = provision }))
  local summary = outlook.runs_out_on_day and "forecast.shortfall" or "forecast.lowest"
  return {
    ui.row({
      gap = 8,
      ui.text({ text = outlook.name, style = "heading", grow = 1, lines = 1 }),
      link.button({ good = outlook.good_id, text = addon.t("forecast.page") }),
    }),
    ui.column({
      gap = 2,
      ui.text(addon.t(summary, outlook)),
      pieces.note(addon.t("forecast.daily", outlook)),
      kit.map(
        working.allows_for,
        function(name) return pieces.hindrance(addon.t("forecast.allows", { name = name })) end
      ),
    }),
    chart(outlook, working.days),
    kit.section(addon.t("forecast.working", forecast), sums(working)),
    pieces.note(addon.t("forecast.assumes")),
  }
end

local forecast_tab = {}

---Puts the ledger in sight, at the forecast of "food", "fuel" or "water".
---@param provision string
function forecast_tab.open(provision)
  chosen.provision = provision
  kit.open_window("forecast")
end

---@return steading.Widget
function forecast_tab.view()
  local forecast = assert(query.forecast.get({}))
  local provisions = kit.map(PROVISIONS, function(provision) return forecast[provision] and provision end)
  local shown = forecast[chosen.provision] and chosen.provision or provisions[1]
  if not shown then return kit.empty(addon.t("forecast.none")) end
  local rows = kit.map(provisions, function(provision) return index_row(provision, forecast) end)
  return ui.row({
    grow = 1,
    gap = 10,
    align = "stretch",
    ui.column({ width = INDEX_WIDTH, gap = 2, rows }),
    ui.scroll({ key = shown, grow = 1, gap = 10, page(shown, forecast) }),
  })
end

return forecast_tab
