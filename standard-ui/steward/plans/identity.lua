-- What the settlement has become, which follows from what stands in it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

return function()
  local home = query.settlements.list({ limit = 1 }).items[1]
  return ui.row({
    key = "identity",
    gap = 8,
    ui.icon({ name = "village", size = 26, color = "accent" }),
    kit.link(home.id, { style = "heading", lines = 1 }),
    ui.text({ text = home.identity, style = "quote", grow = 1, lines = 1, tooltip = addon.t("identity.tooltip") }),
    pieces.note(addon.t("identity.people", home)),
  })
end
