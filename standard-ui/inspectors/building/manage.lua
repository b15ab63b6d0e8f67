-- What the player can have done to a building: shut it, open it again, pull it down or make another of it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local orders = require("orders")
local query = require("steading.query")
local rebuilding = require("building.rebuilding")

local function button(building, verb, name, icon, is_destructive)
  return orders.button({
    subject = "buildings",
    verb = verb,
    arguments = { building = building.id },
    icon = icon,
    text = addon.t("manage." .. name),
    tooltip = addon.t("manage." .. name .. ".tooltip"),
    warning = is_destructive and addon.t("manage." .. name .. ".warning") or nil,
  })
end

return function(props)
  local building = query.buildings.get({ id = props.building })
  if not building or building.stage == "gone" then return kit.empty(addon.t("manage.gone")) end
  if not kit.is_players(building) then return kit.empty(addon.t("manage.foreign")) end
  if query.projects.get({ id = building.id }) then return button(building, "demolish", "call_off", "close", true) end
  return {
    building.finished and button(building, "abandon", "abandon", "leave", true)
      or button(building, "reopen", "reopen", "home"),
    button(building, "demolish", "demolish", "delete", true),
    rebuilding(building),
  }
end
