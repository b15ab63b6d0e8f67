-- How a market stands: its money, its roads, and what draws people to live there.
local addon = require("steading.addon")
local command = require("steading.command")
local figures = require("figures")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- As a factor on the usual price.
local DEAR_FOOD = 1.25
-- A pull that is slighter than this, either way, is not worth a mention.
local SLIGHT_PULL = 0.03

local function tiles(market)
  return ui.row({
    gap = 4,
    figures.tile("market.treasury", market.treasury),
    figures.tile("market.toll", market.toll),
    figures.tile("market.wage", market.wage),
    figures.tile("market.food", market.food, market.food >= DEAR_FOOD and "warning" or nil),
    market.kind == "town" and figures.tile("market.trust", market.trust, market.trust < 0 and "bad" or nil),
  })
end

-- An arrow beside "the price of food" would be read as the way that the price has gone.
local function pull(part)
  if math.abs(part.value) < SLIGHT_PULL then return nil end
  if part.value > 0 then return kit.note("check", part.name, "good", addon.t("living.draws")) end
  return kit.note("alert", part.name, "bad", addon.t("living.drives_off"))
end

local function living(market)
  local pulls = kit.map(market.living, pull)
  return ui.row({
    gap = 8,
    wrap = true,
    ui.text({ text = addon.t("living"), style = "label", tooltip = addon.t("living.tooltip") }),
    #pulls > 0 and pulls or ui.text({ text = addon.t("living.even"), style = "small" }),
  })
end

local function toll(home)
  return ui.row({
    key = "toll",
    gap = 8,
    ui.text({ text = addon.t("toll"), style = "label" }),
    ui.slider({
      label = addon.t("toll"),
      tooltip = addon.t("toll.tooltip"),
      value = home.toll,
      max = query.markets.terms({}).highest_toll,
      step = 1,
      grow = 1,
      on_change = function(coins) command.markets.set_toll({ coins = math.floor(coins) }) end,
    }),
  })
end

---@param market steading.Market
---@return steading.Children
return function(market)
  return {
    tiles(market),
    market.kind == "home" and toll(market),
    market.closed and kit.note("ban", addon.t("market.closed", { cause = market.closed }), "bad"),
    living(market),
  }
end
