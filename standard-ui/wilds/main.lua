-- The country beyond the settlement: its map, the inspectors of what lies in it, and the planner of expeditions.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local ui = require("steading.ui")
local world = require("world")

local function add_window(id, window, options)
  local function button()
    local name = addon.t(id .. ".button")
    return ui.button({
      icon = options.icon,
      text = not kit.is_narrow() and name,
      label = name,
      tooltip = kit.with_key(addon.t(id .. ".tooltip"), id),
      selected = window.is_open(),
      on_click = window.toggle,
    })
  end
  input.action({ id = id, title = addon.t(id .. ".toggle"), keys = { options.key }, on_press = window.toggle })
  ui.contribute({ slot = "windows", id = id, view = window.view })
  ui.contribute({ slot = "hud.toolbar", id = id .. "_button", order = options.order, view = button })
end

add_window("map", require("map.window"), { icon = "compass", key = "m", order = 45 })
add_window("planner", require("planner.window"), { icon = "flag", key = "e", order = 46 })

ui.contribute({ slot = "world", id = "selected_route", order = 5, view = world.route })
ui.contribute({ slot = "world", id = "place_names", order = 8, view = world.names })

-- These slots are those of an optional package. While it is switched off, what they would have shown is not seen.
for _, kind in ipairs({ "region", "site", "route", "beast" }) do
  ui.contribute({ slot = kind .. ".inspector", id = kind, view = require("inspectors." .. kind) })
end
ui.contribute({ slot = "person.summary", id = "search", order = 15, view = require("inspectors.search") })
