-- One good in one market: why it costs what it does, what it has cost, and what it costs elsewhere.
local addon = require("steading.addon")
local figures = require("figures")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local COMPACT_CHART, ROOMY_CHART, CHART_HEIGHT = 240, 350, 112

local function price_at(market, place)
  return query.markets.prices({ settlement = market.id, offset = place - 1, limit = 1 }).items[1]
end

local function chart(market, price)
  local days = query.markets.history({ settlement = market.id, good = price.good })
  local values = kit.map(days, function(day) return day.price end)
  table.insert(values, price.price)
  return kit.chart({
    label = addon.t("good.chart", { name = price.name, days = #days, first = values[1], last = price.price }),
    values = values,
    names = kit.map(days, function(day) return addon.t("good.day", kit.date_of(day.day)) end),
    format = figures.price,
    width = kit.is_compact() and COMPACT_CHART or ROOMY_CHART,
    height = CHART_HEIGHT,
  })
end

local function elsewhere(other, place, market)
  local price = price_at(other, place)
  return ui.button({
    key = other.id,
    style = "quiet",
    label = addon.t("good.in", { name = price.name, market = other.name }),
    tooltip = price.reason,
    selected = other == market,
    padding_x = 4,
    padding_y = 0,
    gap = 6,
    on_click = function() kit.open_window("markets", other.id) end,
    ui.text({ text = other.name, grow = 1, lines = 1 }),
    ui.text({ text = figures.price(price.price), style = "strong" }),
  })
end

---@param place integer The good's, in the list of prices.
---@param market steading.Market
---@param all steading.Market[]
---@return steading.Widget
return function(place, market, all)
  local price = price_at(market, place)
  return ui.panel({
    key = "good",
    style = "inset",
    padding = 6,
    gap = 2,
    ui.row({
      gap = 6,
      min_height = 26,
      ui.icon({ name = price.icon, size = 20, color = "accent" }),
      ui.text({ text = price.name, style = "strong" }),
      ui.text({ text = price.reason, style = "small", grow = 1 }),
      price.event and kit.why_link(price.event),
    }),
    ui.row({
      gap = 10,
      align = "start",
      chart(market, price),
      ui.column({
        grow = 1,
        ui.text({ text = addon.t("good.today", { usual = price.usual }), style = "small", lines = 1 }),
        kit.map(all, function(other) return elsewhere(other, place, market) end),
      }),
    }),
  })
end
