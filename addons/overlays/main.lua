-- Layers that draw the engine's workings on the world. They stay on when the window is closed.
local addon = require("steading.addon")
local kit = require("standard.kit")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")

local LAYERS = { "heat", "paths", "claims" }

-- Layer -> true while it is on.
local shown = addon.state("layers", {})

local function switch(id)
  return ui.column({
    key = id,
    ui.checkbox({
      label = addon.t(id),
      tooltip = addon.t("switch.tooltip"),
      value = shown[id] == true,
      on_change = function(value) shown[id] = value end,
    }),
    ui.text({ text = addon.t(id .. ".legend"), style = "small" }),
  })
end

tool({ icon = "heat", key = "f6", width = 320, body = function() return kit.map(LAYERS, switch) end })

for _, id in ipairs(LAYERS) do
  local draw = require("layers." .. id)
  ui.contribute({ slot = "world", id = id, view = function() return shown[id] and draw() end })
end
