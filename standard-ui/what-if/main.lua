-- Going back to a save to do something differently, and seeing what came of it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local offer = require("offer")
local ui = require("steading.ui")

ui.contribute({ slot = "menu.save_actions", id = "button", view = offer.button })
ui.contribute({ slot = "menu.save_details", id = "offer", view = offer.panel })

if addon.in_world() then
  local window = require("window")
  ui.contribute({ slot = "windows", id = "window", view = window.view })
  kit.close_on_escape(addon.t("close_window"))
  ui.contribute({ slot = "hud.alerts", id = "card", order = 8, view = require("card") })
end
