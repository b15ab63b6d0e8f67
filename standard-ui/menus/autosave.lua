-- A quiet word when the game saves by itself, and a lasting one when it cannot.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local time = require("steading.time")
local ui = require("steading.ui")

local SECONDS_SHOWN = 3

local latest

local function dismiss() latest = nil end

events.on("app.autosaved", function(autosave)
  latest = autosave
  if autosave.problem then return end
  time.after(SECONDS_SHOWN, function()
    if latest == autosave then dismiss() end
  end)
end)

local function failure(problem)
  return kit.card({
    style = "error",
    title = addon.t("autosave.failed"),
    icon = "save",
    actions = kit.icon_button({ icon = "close", label = addon.t("autosave.dismiss"), on_click = dismiss }),
    ui.text(problem),
  })
end

return function()
  if not latest then return nil end
  if latest.problem then return failure(latest.problem) end
  local note = ui.row({ gap = 6, ui.icon({ name = "save", size = 16 }), ui.text(addon.t("autosave.done")) })
  return ui.row({ justify = "end", ui.panel({ style = "tag", padding_y = 4, note }) })
end
