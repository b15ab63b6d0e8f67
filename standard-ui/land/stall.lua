-- Dealing with the pedlar who is in the village.
local addon = require("steading.addon")
local check = require("steading.check")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local FEW, BUTTON_WIDTH = 5, 130

-- `seen` is the pedlar whose notice has been put away.
local state = addon.state("stall", {})

local stall = {}

local function open(pedlar)
  state.seen = pedlar
  kit.open_window("pedlar")
end

local function trade_button(pedlar)
  return ui.button({
    text = addon.t("trade"),
    tooltip = addon.t("trade.tooltip"),
    padding_x = 8,
    padding_y = 1,
    on_click = function() open(pedlar) end,
  })
end

local function deal_button(verb, offer, amount)
  local arguments = { good = offer.good, amount = amount }
  local result = check.pedlars[verb](arguments)
  return kit.command_button({
    subject = "pedlars",
    verb = verb,
    arguments = arguments,
    width = BUTTON_WIDTH,
    text = result and addon.t(verb .. ".for", { amount = amount, coins = result.coins }) or addon.t(verb),
    label = addon.t(verb .. ".label", { amount = amount, name = offer.name }),
    tooltip = addon.t(verb .. ".tooltip"),
  })
end

local function offer_row(verb, offer)
  local detail = offer.quality and offer.quality ~= 50 and addon.t("each.graded", offer)
    or addon.t(offer.wanted and offer.wanted > 0 and "each.wanted" or "each", offer)
  local amounts = offer.most > FEW and { 1, FEW, offer.most } or offer.most > 1 and { 1, offer.most } or { 1 }
  return ui.row({
    key = offer.good,
    gap = 6,
    wrap = true,
    ui.icon({ name = offer.icon, size = 20, color = "accent" }),
    ui.column({ grow = 1, ui.text(offer.text), ui.text({ text = detail, style = "small" }) }),
    kit.map(amounts, function(amount) return deal_button(verb, offer, amount) end),
  })
end

local function offers(verb, all)
  local rows = kit.map(all, function(offer) return offer_row(verb, offer) end)
  return kit.section(addon.t(verb .. ".heading"), #rows > 0 and rows or ui.text(addon.t(verb .. ".none")))
end

local function village_line(here)
  if not here.village_deals_when then return ui.text({ text = addon.t("village.done"), style = "small" }) end
  return ui.row({
    gap = 8,
    ui.text({ text = addon.t("village.deals", { when = here.village_deals_when }), style = "small", grow = 1 }),
    kit.command_button({
      subject = "pedlars",
      verb = "decline",
      arguments = {},
      text = addon.t("decline"),
      tooltip = addon.t("decline.tooltip"),
    }),
  })
end

---The view of the stall.
function stall.page()
  local pedlars = query.pedlars.get({})
  local here = pedlars.stall
  if not here then
    return kit.empty(pedlars.due_when and addon.t("due", { when = pedlars.due_when }) or addon.t("never"))
  end
  local terms = { coins = here.coins, when = here.leaves_when, treasury = query.money.totals({}).treasury }
  return {
    ui.row({
      gap = 8,
      kit.link(here.pedlar, { style = "strong" }),
      ui.text({ text = addon.t("terms", terms), grow = 1 }),
    }),
    village_line(here),
    offers("buy", here.sells),
    offers("sell", here.buys),
  }
end

---The view among the alerts, until it is put away.
function stall.notice()
  local here = query.pedlars.get({}).stall
  if not here or state.seen == here.pedlar then return nil end
  return kit.notice({
    mark = kit.event_mark("pedlar.came", 22),
    title = addon.t("notice"),
    actions = {
      trade_button(here.pedlar),
      kit.icon_button({
        icon = "close",
        label = addon.t("dismiss"),
        on_click = function() state.seen = here.pedlar end,
      }),
    },
  })
end

---The view for a person's inspector.
---@param props { person: integer }
function stall.button(props)
  local here = query.visitors.get({ id = props.person }) and query.pedlars.get({}).stall
  return here and here.pedlar == props.person and ui.row({ trade_button(here.pedlar) }) or nil
end

return stall
