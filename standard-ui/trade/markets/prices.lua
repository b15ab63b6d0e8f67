-- A market's table of prices, under a closer look at whichever good is chosen in it.
local addon = require("steading.addon")
local closer_look = require("markets.good")
local figures = require("figures")
local kit = require("standard.kit")
local paged = require("paged")
local query = require("steading.query")
local ui = require("steading.ui")

local COLUMN_WIDTH = 66
local COMPACT_PAGE, ROOMY_PAGE = 7, 14
-- As factors on a good's usual price.
local CHEAP, DEAR = 0.8, 1.25
-- Only a town buys and sells. At home and in an outpost, a price says no more than how scarce a good is.
local COLUMNS = { town = { "gives", "asks", "spare" }, home = { "price", "spare" }, outpost = { "price", "spare" } }

-- Every market lists the goods in one order, so a place in it names the same good in all of them.
local chosen = addon.state("prices", { place = 1 })

local function heading(column)
  return ui.text({
    text = addon.t("prices." .. column),
    tooltip = addon.t("prices." .. column .. ".tooltip"),
    style = "label",
    width = COLUMN_WIDTH,
    align = "end",
    lines = 1,
  })
end

local function cell(price, column)
  local text = column == "spare" and price.spare or figures.price(price[column])
  return ui.text({ text = text, width = COLUMN_WIDTH, align = "end" })
end

local function dearness(price)
  local factor = price.price / price.usual
  if factor >= DEAR then return ui.text({ text = addon.t("prices.dear"), style = "small", color = "warning" }) end
  return factor <= CHEAP and ui.text({ text = addon.t("prices.cheap"), style = "small", color = "good" })
end

local function row(price, place, columns)
  return ui.button({
    key = price.good,
    style = "quiet",
    label = addon.t("prices.choose", { name = price.name }),
    tooltip = price.reason,
    selected = place == chosen.place,
    padding_x = 6,
    padding_y = 1,
    gap = 6,
    on_click = function() chosen.place = place end,
    ui.icon({ name = price.icon, size = 18, color = "accent" }),
    ui.text({ text = price.name, grow = 1, lines = 1 }),
    dearness(price),
    kit.map(columns, function(column) return cell(price, column) end),
  })
end

---@param market steading.Market
---@param all steading.Market[] Those to compare it with.
---@return steading.Children
return function(market, all)
  local columns = COLUMNS[market.kind]
  return {
    closer_look(chosen.place, market, all),
    ui.column({
      key = "prices",
      ui.row({
        gap = 6,
        padding_x = 7,
        ui.text({ text = addon.t("prices"), style = "label", grow = 1 }),
        kit.map(columns, heading),
      }),
      paged({
        name = "prices",
        list = query.markets.prices,
        filter = { settlement = market.id },
        size = kit.is_compact() and COMPACT_PAGE or ROOMY_PAGE,
        row = function(price, place) return row(price, place, columns) end,
      }),
    }),
  }
end
