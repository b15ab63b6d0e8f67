-- The settlement's name and what it has become, which lead back to it.
local addon = require("steading.addon")
local camera = require("camera")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

return function()
  local settlement = query.settlements.list({ limit = 1 }).items[1]
  return ui.button({
    style = "quiet",
    padding_x = 4,
    padding_y = 0,
    label = addon.t("camera.home"),
    tooltip = kit.with_key(addon.t("settlement.tooltip", settlement), "home"),
    on_click = camera.go_home,
    ui.icon({ name = "village", size = 22, color = "accent" }),
    not kit.is_narrow() and ui.column({
      max_width = kit.is_compact() and 124 or 220,
      ui.text({ text = settlement.name, style = "strong", lines = 1 }),
      ui.text({ text = settlement.identity, style = "small", lines = 1 }),
    }),
  })
end
