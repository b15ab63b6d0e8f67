-- A window on the engine's workings. It shows raw ids and names, since those are what a developer is after.
local addon = require("steading.addon")
local kit = require("standard.kit")
local snapshot = require("snapshot")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")

local function tab_tooltip(title) return addon.t("tab.tooltip", { title = title }) end

local function body() return kit.tabs({ slot = "dev.inspector.tabs", tooltip = tab_tooltip }) end

ui.declare_slot({ name = "dev.inspector.tabs", description = "The engine inspector's tabs. Give each a title." })
tool({ icon = "gear", key = "f2", width = 600, height = 480, body = body, on_open = snapshot.take_owners })

for index, id in ipairs({ "owners", "raw", "plan", "claims", "journal", "effort" }) do
  local view = require("tabs." .. id)
  ui.contribute({ slot = "dev.inspector.tabs", id = id, title = addon.t(id), order = index * 10, view = view })
end
