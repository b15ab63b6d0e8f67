-- Sets what a building holds, and finishes it.
local addon = require("steading.addon")
local controls = require("controls")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function finish_button(id)
  return ui.button({
    text = addon.t("finish"),
    icon = "hammer",
    tooltip = addon.t("finish.tooltip"),
    on_click = function() controls.send(id, dev.finish_project, { project = id }) end,
  })
end

return function(props)
  local building = query.buildings.get({ id = props.building })
  if not building then return nil end
  if building.finished and #building.holds == 0 then return kit.empty(addon.t("nothing")) end
  return {
    kit.map(building.holds, function(stock) return controls.stock(building.id, stock) end),
    not building.finished and finish_button(building.id),
    controls.refusal(building.id),
  }
end
