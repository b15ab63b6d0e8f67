-- The front end while no world is open, and the pause menu while one is.
local addon = require("steading.addon")
local input = require("steading.input")
local ui = require("steading.ui")

ui.declare_slot({
  name = "menu.pages",
  description = "Pages of both the title screen and the pause menu. Give each a title and an icon, and let it scroll "
    .. "by itself. The event `page_closed` names the `page` that the player has left.",
  props = { width = "The room that the page has, in pixels.", height = "Likewise." },
})

ui.declare_slot({
  name = "menu.save_actions",
  description = "Small buttons beside each save that can be opened, in the list of saves.",
  props = { save = "The save's name." },
})
ui.declare_slot({
  name = "menu.save_details",
  description = "Under each save that can be opened, for whatever one of those buttons has to ask.",
  props = { save = "The save's name." },
})

local function add_front_end()
  local front_end = require("front_end")
  ui.contribute({ slot = "screen", id = "front_end", order = 10, view = front_end.view })
  input.action({
    id = "back",
    title = addon.t("back"),
    keys = { "escape" },
    passes_on = true,
    on_press = front_end.escape,
  })
end

local function add_pause_menu()
  local pause = require("pause")
  ui.declare_slot({ name = "menu.world_options", description = "Switches for the open world, in the pause menu." })
  ui.contribute({ slot = "modal", id = "pause", order = 10, view = pause.view })
  -- Ordered last, so that it keeps the corner whatever else is added to the bar.
  ui.contribute({ slot = "hud.top", id = "button", order = 1000, view = pause.button })
  ui.contribute({ slot = "hud.ending", id = "ways_on", order = 20, view = pause.ending_buttons })
  -- The alerts scroll, so these come first, where they cannot be cut off.
  ui.contribute({ slot = "hud.alerts", id = "content", order = 1, view = pause.content_notice })
  ui.contribute({ slot = "hud.alerts", id = "autosave", order = 2, view = require("autosave") })
  input.action({
    id = "menu",
    title = addon.t("menu.action"),
    keys = { "escape" },
    passes_on = true,
    on_press = pause.escape,
  })
end

if addon.in_world() then
  add_pause_menu()
else
  add_front_end()
end
