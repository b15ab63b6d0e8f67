-- The jobs that are open at a building.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function job_card(id)
  local job = query.work.get({ id = id })
  if not job then return nil end
  return ui.panel({
    key = id,
    style = "inset",
    padding = 8,
    gap = 4,
    ui.text({ text = job.title, style = "strong" }),
    kit.priority(job, {
      caption = addon.t("priority", { priority = job.priority }),
      label = function(priority) return addon.t("priority.label", { priority = priority, title = job.title }) end,
      tooltip = function(priority) return addon.t("priority." .. priority) end,
    }),
    #job.workers > 0 and kit.links(job.workers) or ui.text({ text = addon.t("jobs.nobody"), style = "small" }),
    job.blocked and ui.text({ text = job.blocked, style = "small", color = "warning" }),
  })
end

return function(props)
  local jobs = query.buildings.get({ id = props.building }).jobs
  if #jobs == 0 then return kit.empty(addon.t("jobs.none")) end
  return kit.map(jobs, job_card)
end
