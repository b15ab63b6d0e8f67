-- Says why no addon is running.
local addon = require("steading.addon")
local app = require("steading.app")
local kit = require("standard.kit")
local ui = require("steading.ui")

---@return steading.Widget? note Nothing, outside safe mode.
return function()
  if not app.status().safe_mode then return nil end
  return kit.card({
    key = "safe_mode",
    style = "inset",
    icon = "shield",
    title = addon.t("safe_mode"),
    ui.text(addon.t("safe_mode.text")),
  })
end
