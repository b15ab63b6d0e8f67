-- Whether time passes in the open world while the player is away.
local addon = require("steading.addon")
local command = require("steading.command")
local query = require("steading.query")
local ui = require("steading.ui")

return function()
  local away = query.time_away.get({})
  return ui.checkbox({
    label = addon.t("switch"),
    tooltip = addon.t(
      "switch.tooltip",
      { safe_hours = away.safe_hours, days = away.days, most_days = away.most_days }
    ),
    value = away.passes,
    on_change = function(passes) command.time_away.choose({ passes = passes }) end,
  })
end
