-- The reminder that this world is a branch.
local addon = require("steading.addon")
local app = require("steading.app")
local kit = require("standard.kit")
local ui = require("steading.ui")
local window = require("window")

return function()
  -- A comparison is dear, and the card needs none of its events.
  local comparison = app.comparison({ limit = 1 })
  if not comparison then return nil end
  local dropped = comparison.dropped.total
  return kit.notice({
    mark = ui.icon({ name = "signpost", size = 22, color = comparison.parted and "accent" or "muted" }),
    title = addon.t("card.title", { save = comparison.save }),
    detail = ui.column({
      ui.text({ text = addon.t(comparison.parted and "card.parted" or "card.alike"), style = "small" }),
      dropped > 0 and ui.text({ text = addon.t("dropped", { count = dropped }), style = "small", color = "warning" }),
    }),
    actions = ui.button({
      text = addon.t("compare"),
      tooltip = addon.t("compare.tooltip"),
      padding_x = 8,
      padding_y = 3,
      selected = window.is_open(),
      on_click = window.toggle,
    }),
  })
end
