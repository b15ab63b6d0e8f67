-- How far the world has caught up. It is modal, so no orders can be given for days that have already gone by.
local addon = require("steading.addon")
local homecoming = require("homecoming")
local query = require("steading.query")
local ui = require("steading.ui")

return function()
  local progress = homecoming.is_catching_up() and query.time_away.get({}).progress
  if not progress then return nil end
  return ui.panel({
    width = 420,
    padding = 20,
    gap = 10,
    ui.text({ text = addon.t("progress.title"), style = "title", align = "center" }),
    ui.text({ text = addon.t("progress.text"), style = "quote", align = "center" }),
    ui.progress({ value = progress, height = 12, label = addon.t("progress.title") }),
    ui.text({ text = addon.t("progress.reading", { progress = progress }), style = "small", align = "center" }),
  })
end
