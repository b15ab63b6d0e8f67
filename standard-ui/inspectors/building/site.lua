-- How a building site is coming along, and what holds it up.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local words = require("words")

---@param project steading.Project
---@return steading.Children
return function(project)
  local missing = #project.missing > 0 and addon.t("site.missing", { goods = words.amounts(project.missing) })
  return {
    project.blocked and words.trouble(project.blocked),
    missing and ui.text(missing),
    kit.meter({
      name = addon.t("site." .. project.stage),
      icon = project.stage == "clearing" and "axe" or "hammer",
      value = project.progress,
      reading = words.percent(project.progress),
      color = "good",
      tooltip = addon.t("site.hours", { hours = project.hours_left }),
    }),
    #project.workers > 0 and kit.fact("people", addon.t("site.builders"), kit.links(project.workers, { grow = 1 })),
    kit.fact(
      "flag",
      addon.t("site.sponsor"),
      project.sponsor and kit.link(project.sponsor, { grow = 1 }) or ui.text(addon.t("site.yours"))
    ),
  }
end
