-- A shop's counter, which takes the place of the conversation with its keeper.
local addon = require("steading.addon")
local disposition = require("disposition")
local esteem = require("esteem")
local kit = require("standard.kit")
local offer_row = require("shop.offer")
local query = require("steading.query")
local ui = require("steading.ui")

-- `conversation` is the id of the one in which the player asked to trade.
local state = addon.state("counter", {})

local counter = {}

---@param talk steading.Conversation
---@return boolean
function counter.is_open(talk) return talk.shop ~= nil and state.conversation == talk.id end

---Turns from talk to trade, or back.
---@param talk steading.Conversation
function counter.toggle(talk) state.conversation = not counter.is_open(talk) and talk.id or nil end

local function purse(name, coins)
  return ui.panel({
    style = "inset",
    grow = 1,
    padding_x = 8,
    padding_y = 4,
    tooltip = addon.t(name .. ".tooltip"),
    ui.row({
      gap = 6,
      ui.text({ text = addon.t(name), style = "label", grow = 1, lines = 1 }),
      ui.icon({ name = "coin", size = 18, color = "accent" }),
      ui.text({ text = coins, style = "strong" }),
    }),
  })
end

local function terms(shop, customer)
  local regard = query.people.disposition({ id = shop.keeper, toward = customer })
  local text = addon.t("shop.terms", { band = shop.band_name, buy = shop.buy_factor, sell = shop.sell_factor })
  return kit.note("scales", text, esteem.color(shop), regard and disposition.tooltip(regard))
end

local function shelf(way, offers, shop, customer)
  local rows = kit.map(offers, function(offer) return offer_row(way, offer, shop.town, customer) end)
  return kit.section(
    addon.t("shop." .. way .. ".title"),
    #rows > 0 and rows or kit.empty(addon.t("shop." .. way .. ".none"))
  )
end

---@param talk steading.Conversation
---@return steading.Widget
function counter.view(talk)
  local shop = query.shops.get({ town = talk.shop, person = talk.speaker })
  if not shop then return ui.column({ grow = 1, kit.empty(addon.t("shop.gone")) }) end
  local is_dealing = shop.buy_factor ~= nil
  return ui.column({
    height = 0,
    grow = 1,
    gap = 6,
    ui.row({ gap = 6, purse("shop.theirs", shop.coins), purse("shop.ours", shop.treasury) }),
    is_dealing and terms(shop, talk.speaker),
    shop.refusal and kit.note("ban", shop.refusal, "bad"),
    is_dealing and ui.scroll({
      gap = 10,
      shelf("buy", shop.sells, shop, talk.speaker),
      shelf("sell", shop.buys, shop, talk.speaker),
    }),
  })
end

return counter
