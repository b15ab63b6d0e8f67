-- The reminder that this world is a branch.
local addon = require("steading.addon")
local app = require("steading.app")
local ui = require("steading.ui")
local window = require("window")

return function()
  -- A comparison is dear, and the card needs none of its events.
  local comparison = app.comparison({ limit = 1 })
  if not comparison then return nil end
  return ui.panel({
    padding = 8,
    ui.row({
      gap = 6,
      ui.icon({ name = "signpost", size = 26, color = comparison.parted and "accent" or "muted" }),
      ui.column({
        grow = 1,
        ui.text({ text = addon.t("card.title", { save = comparison.save }), style = "strong", lines = 2 }),
        ui.text({ text = addon.t(comparison.parted and "card.parted" or "card.alike"), style = "small" }),
      }),
      ui.button({
        text = addon.t("compare"),
        tooltip = addon.t("compare.tooltip"),
        padding_x = 8,
        padding_y = 3,
        selected = window.is_open(),
        on_click = window.toggle,
      }),
    }),
  })
end
