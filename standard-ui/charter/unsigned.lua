-- The offer of a charter, to a settlement that has none.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

return function()
  return ui.column({
    gap = 10,
    ui.text({ text = addon.t("unsigned"), style = "story" }),
    ui.text(addon.t("unsigned.terms")),
    ui.row({
      kit.command_button({
        subject = "charter",
        verb = "take_up",
        arguments = {},
        icon = "quill",
        style = "primary",
        text = addon.t("take_up"),
        tooltip = addon.t("take_up.tooltip"),
      }),
    }),
  })
end
