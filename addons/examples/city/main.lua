-- The block's own window and notice. All else on screen is the standard interface, in another theme.
require("theme")

local addon = require("steading.addon")
local kit = require("standard.kit")
local pages = require("pages")
local ui = require("steading.ui")

kit.add_window({
  id = "address",
  slot = "city.address_tabs",
  words = addon.t,
  icon = "village",
  key = "shift+b",
  order = 5,
  tabs = { { id = "dealings", view = pages.dealings } },
})

ui.contribute({ slot = "hud.alerts", id = "cut", order = 8, view = pages.cut_notice })
