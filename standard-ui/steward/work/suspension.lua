-- A reminder, above every tab of the work board, that most work is suspended.
local addon = require("steading.addon")
local command = require("steading.command")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local function resume() command.work.essentials_only({ enabled = false }) end

return function()
  if not query.work.orders({}).essentials_only then return nil end
  return ui.row({
    key = "suspension",
    justify = "between",
    pieces.hindrance(addon.t("suspension")),
    ui.button({ text = addon.t("suspension.end"), tooltip = addon.t("suspension.end.tooltip"), on_click = resume }),
  })
end
