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
  return kit.notice({
    mark = ui.icon({ name = "signpost", size = 22, color = comparison.parted and "accent" or "muted" }),
    title = addon.t("card.title", { save = comparison.save }),
    detail = ui.text({ text = addon.t(comparison.parted and "card.parted" or "card.alike"), style = "small" }),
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
