-- Going back to a save to do something differently, and seeing what came of it.
local addon = require("steading.addon")
local offer = require("offer")
local ui = require("steading.ui")

ui.contribute({ slot = "menu.save_actions", id = "button", view = offer.button })
ui.contribute({ slot = "menu.save_details", id = "offer", view = offer.panel })

if addon.in_world() then
  ui.contribute({ slot = "windows", id = "window", view = require("window").view })
  ui.contribute({ slot = "hud.alerts", id = "card", order = 8, view = require("card") })
end
