-- How a building stands: its progress, what it holds, who lives in it and who is there.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function site_progress(id)
  local project = query.projects.get({ id = id })
  if not project then return nil end
  return {
    project.blocked and ui.text({ text = project.blocked, color = "warning" }),
    kit.meter({
      name = addon.t("overview.built"),
      icon = "hammer",
      value = project.progress,
      reading = words.percent(project.progress),
      color = "good",
      tooltip = addon.t("overview.hours", { hours = project.hours_left }),
    }),
  }
end

local function holding(stack)
  return kit.meter({
    name = stack.name,
    icon = stack.icon,
    value = stack.amount / stack.capacity,
    reading = addon.t("amount_of", { amount = stack.amount, most = stack.capacity }),
    color = "accent",
    tooltip = addon.t("overview.reserved", { reserved = stack.reserved }),
  })
end

local function amenities(building)
  local fire = building.lit ~= nil and addon.t(building.lit and "overview.lit" or "overview.unlit")
  return {
    fire and kit.fact("campfire", addon.t("overview.fire"), ui.text(fire)),
    building.beds and kit.fact("sleep", addon.t("beds"), ui.text(addon.t("beds.count", { beds = building.beds }))),
    building.household and kit.fact("family", addon.t("overview.household"), kit.link(building.household)),
  }
end

return function(props)
  local building = query.buildings.get({ id = props.building })
  if not building then return nil end
  local present = #building.present > 0 and kit.links(building.present)
  return {
    building.finished and amenities(building) or site_progress(building.id),
    kit.map(building.holds, holding),
    kit.section(
      addon.t("overview.present"),
      present or ui.text({ text = addon.t("overview.nobody"), style = "small" })
    ),
  }
end
