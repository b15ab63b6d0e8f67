-- The country beyond the settlement: its map, the inspectors of what lies in it, and the planner of expeditions.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local ui = require("steading.ui")
local world = require("world")

local function add_window(id, window, options)
  local toggle = kit.raising(id, function()
    if kit.has_content(options.about) then window.toggle() end
  end)
  local function button()
    if not kit.has_content(options.about) then return nil end
    return kit.toolbar_button({
      icon = options.icon,
      name = addon.t(id .. ".button"),
      tooltip = kit.with_key(addon.t(id .. ".tooltip"), id),
      selected = window.is_open(),
      on_click = toggle,
    })
  end
  input.action({ id = id, title = addon.t(id .. ".toggle"), keys = { options.key }, on_press = toggle })
  ui.contribute({ slot = "windows", id = id, view = window.view })
  ui.contribute({ slot = "hud.toolbar", id = id .. "_button", order = options.order, view = button })
end

ui.declare_slot({
  name = "wilds.map_layers",
  description = "Each view here lies over the world map. A canvas of its size lets clicks through.",
  props = {
    x = "The tile at the map's middle.",
    y = "Likewise.",
    span = "How many tiles it shows from side to side.",
    side = "Its width and height, in pixels.",
  },
})

local map, planner = require("map.window"), require("planner.window")
add_window("map", map, { icon = "compass", key = "m", order = 45, about = { "sites", "beasts", "towns" } })
add_window("planner", planner, { icon = "flag", key = "e", order = 46, about = { "sites", "beasts" } })
kit.close_on_escape(addon.t("close_window"))

ui.contribute({ slot = "world", id = "selected_route", order = 5, view = world.route })
ui.contribute({ slot = "world", id = "place_names", order = 8, view = world.names })

-- These slots are those of an optional package. While it is switched off, what they would have shown is not seen.
for _, kind in ipairs({ "region", "site", "route", "beast" }) do
  ui.contribute({ slot = kind .. ".inspector", id = kind, view = require("inspectors." .. kind) })
end
ui.contribute({ slot = "person.summary", id = "search", order = 15, view = require("inspectors.search") })
