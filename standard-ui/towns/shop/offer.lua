-- One good on the counter: its price against the usual, how many, and the button that strikes the bargain.
local addon = require("steading.addon")
local amount_choice = require("amount")
local check = require("steading.check")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- "<way> <good>" -> how many the player has asked for.
local amounts = {}

-- A shop never pays the whole worth of a thing, so only what it asks is coloured.
local function price_color(way, offer)
  if way == "sell" or offer.price == offer.usual then return nil end
  return offer.price < offer.usual and "good" or "bad"
end

local function description(way, offer)
  local price = addon.t("offer.price", { price = offer.price, usual = offer.usual })
  return ui.column({
    grow = 1,
    ui.row({
      gap = 6,
      ui.text({ text = offer.name, style = "strong", lines = 1 }),
      ui.text({ text = addon.t("offer.stock", { count = offer.amount }), style = "small", lines = 1 }),
    }),
    ui.text({ text = price, style = "small", color = price_color(way, offer), lines = 1 }),
  })
end

---@param way "buy"|"sell"
---@param offer { good: string, name: string, icon: string, amount: integer, price: number, usual: integer }
---@param town integer
---@param customer integer
---@return steading.Widget
return function(way, offer, town, customer)
  local key = way .. " " .. offer.good
  local usual_amount = way == "sell" and offer.amount or 1
  local amount = math.max(1, math.min(amounts[key] or usual_amount, offer.amount))
  local function deal(count) return { town = town, person = customer, good = offer.good, amount = count } end
  local bill = check.shops[way](deal(amount))
  local facts = { name = offer.name, count = amount, coins = bill and bill.coins or 0 }
  return ui.row({
    key = key,
    gap = 8,
    ui.icon({ name = offer.icon, size = 26, color = offer.amount > 0 and "accent" or "muted" }),
    description(way, offer),
    amount_choice({
      name = offer.name,
      value = amount,
      least = 1,
      most = offer.amount,
      allows = function(count) return check.shops[way](deal(count)) end,
      on_change = function(count) amounts[key] = count end,
    }),
    kit.command_button({
      subject = "shops",
      verb = way,
      arguments = deal(amount),
      text = addon.t("offer." .. way, facts),
      label = addon.t("offer." .. way .. ".label", facts),
      tooltip = addon.t("offer." .. way .. ".tooltip", facts),
      width = 100,
      on_done = function() amounts[key] = nil end,
    }),
  })
end
