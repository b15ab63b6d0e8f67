-- The trade window. Its tabs are a slot, so an addon can add a page or replace one.
local addon = require("steading.addon")
local kit = require("standard.kit")
local site = require("outposts.site")
local ui = require("steading.ui")

kit.add_window({
  id = "trade",
  slot = "trade.tabs",
  words = addon.t,
  icon = "cart",
  key = "shift+t",
  order = 49,
  about = { "towns" },
  tabs = {
    { id = "markets", view = require("markets.tab"), scrolls_itself = true },
    { id = "caravans", view = require("caravans.tab"), scrolls_itself = true },
    { id = "contracts", view = require("contracts.tab") },
    { id = "money", view = require("finance.tab") },
    { id = "outposts", view = require("outposts.tab") },
  },
})

ui.contribute({ slot = "hud.alerts", id = "choosing_site", order = 5, view = site.notice })

-- A tab would show on every building, so a counting house has a card under its inspector instead.
ui.contribute({ slot = "hud.right", id = "counting_house", order = 11, view = require("finance.selected") })

-- This slot is an optional package's. While that is switched off, the layer is not seen.
ui.contribute({ slot = "wilds.map_layers", id = "map_layer", order = 50, view = require("map_layer") })

kit.close_on_escape(addon.t("close_window"))
