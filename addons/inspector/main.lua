-- A window on the engine's workings. It shows raw ids and names, since those are what a developer is after.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local snapshot = require("snapshot")
local ui = require("steading.ui")

local window = addon.state("window", { is_open = false })

local function toggle()
  window.is_open = not window.is_open
  if window.is_open then snapshot.take_owners() end
end

local function tab_tooltip(title) return addon.t("tab.tooltip", { title = title }) end

local function window_view()
  if not window.is_open then return nil end
  local tabs = kit.tabs({ slot = "dev.inspector.tabs", tooltip = tab_tooltip })
  return ui.window({ title = addon.t("title"), width = 600, height = 480, on_close = toggle, tabs })
end

local function toolbar_button()
  return ui.button({
    text = addon.t("button"),
    icon = "gear",
    tooltip = addon.t("button.tooltip"),
    selected = window.is_open,
    on_click = toggle,
  })
end

ui.declare_slot({ name = "dev.inspector.tabs", description = "The engine inspector's tabs. Give each a title." })
ui.contribute({ slot = "windows", id = "window", view = window_view })
ui.contribute({ slot = "hud.toolbar", id = "toggle", view = toolbar_button })
input.action({ id = "toggle", title = addon.t("toggle"), keys = { "f2" }, on_press = toggle })

for index, id in ipairs({ "owners", "raw", "plan", "claims", "journal", "effort" }) do
  local view = require("tabs." .. id)
  ui.contribute({ slot = "dev.inspector.tabs", id = id, title = addon.t(id), order = index * 10, view = view })
end
