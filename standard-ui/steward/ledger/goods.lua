-- The ledger: an index of groups and goods, beside the page of the one that is chosen.
local addon = require("steading.addon")
local kit = require("standard.kit")
local link = require("ledger.link")
local lists = require("lists")
local page = require("ledger.page")
local query = require("steading.query")
local ui = require("steading.ui")

local INDEX_WIDTH = 210
local FEW_DAYS = 2

local index = addon.state("index", { shows_unknown = false })

-- Only a group is marked as short: running out of mushrooms is no matter while there is other food.
local function mark(stock, is_group)
  if stock.forbidden then return ui.icon({ name = "ban", size = 14, tooltip = addon.t("index.forbidden") }) end
  local is_short = is_group and stock.essential and stock.days_left and stock.days_left < FEW_DAYS
  return is_short and ui.icon({ name = "alert", size = 14, color = "warning", tooltip = addon.t("index.short") })
end

local function stock_row(stock, is_group)
  return ui.button({
    key = stock.good,
    style = "quiet",
    label = addon.t("index.turn", { name = stock.name }),
    tooltip = addon.t("index.turn", { name = stock.name }),
    selected = stock.good == link.current(),
    padding_x = 6,
    padding_y = 2,
    gap = 6,
    on_click = function() link.turn_to(stock.good) end,
    ui.icon({ name = stock.icon, size = 18, color = "accent" }),
    ui.text({ text = stock.name, grow = 1, lines = 1 }),
    mark(stock, is_group),
    ui.text({ text = addon.t("number", { number = stock.total }), style = "strong" }),
  })
end

local function section(title, list, is_group)
  local rows = kit.map(lists.whole(list), function(stock)
    local is_listed = stock.known or index.shows_unknown or stock.good == link.current()
    return is_listed and stock_row(stock, is_group)
  end)
  return #rows > 0 and kit.section(addon.t(title), ui.column({ rows }))
end

local function unknown_switch()
  return ui.checkbox({
    label = addon.t("index.unknown"),
    tooltip = addon.t("index.unknown.tooltip"),
    value = index.shows_unknown,
    on_change = function(value) index.shows_unknown = value end,
  })
end

-- Always one line, so that the index holds still under the pointer.
local function worst_bottleneck()
  local worst = query.goods.bottleneck({})
  local stock = worst and query.goods.get({ id = worst.good })
  local text = worst and worst.text or addon.t("bottleneck.none")
  return ui.row({
    gap = 6,
    height = 26,
    tooltip = addon.t("bottleneck.tooltip"),
    ui.icon({ name = worst and "alert" or "check", size = 18, color = worst and "warning" or "good" }),
    ui.text({ text = text, lines = 1 }),
    stock and link.chip(stock, stock.name, link.turn_to),
  })
end

return function()
  local sections =
    { section("index.groups", query.goods.groups, true), section("index.goods", query.goods.list, false) }
  return {
    worst_bottleneck(),
    ui.row({
      grow = 1,
      gap = 10,
      align = "stretch",
      ui.column({ width = INDEX_WIDTH, gap = 6, ui.scroll({ grow = 1, gap = 8, sections }), unknown_switch() }),
      ui.scroll({ key = link.current(), grow = 1, gap = 10, page(link.current()) }),
    }),
  }
end
