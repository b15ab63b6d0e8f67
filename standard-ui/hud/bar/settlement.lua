-- The settlement's name, which leads back to it.
local addon = require("steading.addon")
local camera = require("camera")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

return function()
  local name = query.settlements.list({ limit = 1 }).items[1].name
  return ui.button({
    style = "quiet",
    padding_x = 4,
    padding_y = 2,
    label = addon.t("camera.home"),
    tooltip = kit.with_key(addon.t("settlement.tooltip", { name = name }), "home"),
    on_click = camera.go_home,
    ui.icon({ name = "village", size = 22, color = "accent" }),
    not kit.is_narrow() and ui.text({ text = name, style = "heading", lines = 1, max_width = 180 }),
  })
end
