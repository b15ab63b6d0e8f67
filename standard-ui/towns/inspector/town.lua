-- What a town's inspector says, beyond what any settlement's does.
local about = require("abroad.about")
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

---@param props { settlement: integer }
return function(props)
  local town = query.towns.get({ id = props.settlement })
  if not town then return nil end
  return {
    ui.text({ text = town.description, style = "story" }),
    about.facts(town),
    ui.button({
      icon = "road",
      text = addon.t("town.plan"),
      tooltip = addon.t("town.plan.tooltip"),
      on_click = function() kit.open_window("towns", town.id) end,
    }),
    about.roles(town),
  }
end
