-- Marking things out on the land, and reading the land through overlays.
local addon = require("steading.addon")
local hand = require("tools.hand")
local menu = require("menu.window")
local switch = require("overlays.switch")
local ui = require("steading.ui")

ui.contribute({ slot = "hud.toolbar", id = "build_button", order = 10, view = menu.button })
ui.contribute({ slot = "windows", id = "menu", order = 10, view = menu.window })
ui.contribute({ slot = "hud.alerts", id = "tool", order = 40, view = hand.notice })
ui.contribute({ slot = "world", id = "tool_backdrop", order = 6, view = hand.backdrop })

ui.declare_slot({
  name = "map.overlays",
  description = "Overlays, of which the player sees one at a time. Give each a title.",
  props = { part = 'What to draw: "map" for anchors and shapes in the world, or "legend" for what they mean.' },
})

ui.contribute({ slot = "hud.toolbar", id = "overlay_button", order = 20, view = switch.button })
ui.contribute({ slot = "hud.right", id = "legend", order = 50, view = switch.legend })
ui.contribute({ slot = "world", id = "overlay", order = 5, view = switch.map })

for index, id in ipairs({ "sources", "stores", "work", "homes", "zones" }) do
  local overlay = require("overlays." .. id)
  ui.contribute({
    slot = "map.overlays",
    id = id,
    title = addon.t("overlay." .. id),
    order = index * 10,
    view = function(props) return overlay[props.part]() end,
  })
end
