-- What each who signed the charter hopes for.
local addon = require("steading.addon")
local goal_row = require("goal_row")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local unsigned = require("unsigned")

local function section(key, hopes, is_wanted)
  local rows = kit.map(hopes, function(hope) return is_wanted(hope) and goal_row(hope, true) end)
  return #rows > 0 and kit.section(addon.t(key), ui.column({ gap = 8, rows }))
end

return function()
  local charter = query.charter.get({})
  if not charter.is_signed then return unsigned() end
  return ui.column({
    gap = 12,
    ui.text({ text = addon.t("hopes.about"), style = "small" }),
    section("hopes.written", charter.hopes, function(hope) return not hope.is_met and hope.stage_id end),
    section("hopes.own", charter.hopes, function(hope) return not hope.is_met and not hope.stage_id end),
    section("hopes.met", charter.hopes, function(hope) return hope.is_met end),
  })
end
