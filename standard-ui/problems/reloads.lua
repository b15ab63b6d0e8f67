-- A brief notice of the packages that have just been reloaded.
local addon = require("steading.addon")
local events = require("steading.events")
local packages = require("packages")
local time = require("steading.time")
local ui = require("steading.ui")

local SECONDS_SHOWN = 2.5

local reloads = {}

-- A package's dependents reload with it, and share its notice.
local reloaded = {}
local cancel_hiding

events.on("app.reloaded", function(reload)
  if reloaded[1] ~= reload.package then table.insert(reloaded, reload.package) end
  if cancel_hiding then cancel_hiding() end
  cancel_hiding = time.after(SECONDS_SHOWN, function() reloaded = {} end)
end)

---@return steading.Widget? notice Nothing, unless a package was reloaded a moment ago.
function reloads.notice()
  if #reloaded == 0 then return nil end
  local text = addon.t("reloaded", { package = packages.find(reloaded[1]).name, others = #reloaded - 1 })
  return ui.panel({
    style = "tag",
    padding_y = 4,
    ui.row({ gap = 6, ui.icon({ name = "reload", size = 16, color = "good" }), ui.text(text) }),
  })
end

return reloads
