-- Where an incident stands, in a line.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

---@param incident steading.Incident
---@return steading.Widget
return function(incident)
  if incident.state == "open" then
    local left = { hours = incident.minutes_left // 60, minutes = incident.minutes_left % 60 }
    return ui.text({ text = addon.t("incident.left", left), style = "small" })
  end
  if incident.lapsed then return ui.text({ text = addon.t("incident.over"), style = "small" }) end
  local actor = query.things.get({ id = incident.actor })
  local parts = { { text = addon.t("incident." .. incident.state) } }
  if actor then parts[2] = { text = actor.name, id = actor.id } end
  return kit.linked_text(parts, { style = "small" })
end
