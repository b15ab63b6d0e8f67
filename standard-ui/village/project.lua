-- What the village is building: how far along it is, what it lacks and who is on it.
local addon = require("steading.addon")
local jobs = require("jobs")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function heading(site)
  return ui.row({
    gap = 6,
    tooltip = addon.t("project.hours", { hours = site.hours_left }),
    ui.icon({ name = site.icon, size = 20, color = "accent" }),
    kit.link(site.id, { style = "strong", grow = 1, lines = 1 }),
    ui.text({ text = addon.t("percent", { percent = math.floor(site.progress * 100) }), style = "small" }),
  })
end

local function materials(site)
  local missing = kit.map(site.missing, function(stack) return stack.text end)
  local text = #missing > 0 and addon.t("project.missing", { goods = table.concat(missing, ", ") })
  return kit.fact(
    "haul",
    addon.t("project.materials"),
    ui.text({ text = text or addon.t("project.supplied"), style = "small" })
  )
end

local function others(count)
  local text = ui.text({ text = addon.t("project.others", { count = count }), style = "small" })
  return kit.fact("hammer", addon.t("project.others.tooltip"), text)
end

return function()
  if kit.has_ended() then return nil end
  local sites = query.projects.list({ limit = 1 })
  local site = sites.items[1]
  if not site then return kit.empty(addon.t("project.none")) end
  local job = query.work.get({ id = site.job })
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 4,
    heading(site),
    ui.progress({ value = site.progress, color = "good", label = addon.t("project.progress") }),
    -- The control comes before the lines that come and go, so that it holds still under the pointer.
    job and jobs.priority(job),
    materials(site),
    job and jobs.labour(job),
    sites.total > 1 and others(sites.total - 1),
  })
end
