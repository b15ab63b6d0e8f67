-- What the project's card says about its job.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local jobs = {}

---Who is on a job, and what holds it up.
---@param job steading.Job
---@return steading.Children
function jobs.labour(job)
  local workers = #job.workers > 0 and kit.links(job.workers, { style = "small", lines = 2 })
  local blocker = job.blocked and ui.text({ text = job.blocked, style = "small", color = "warning" })
  return {
    kit.fact("people", addon.t("job.workers"), workers or ui.text({ text = addon.t("job.nobody"), style = "small" })),
    blocker and kit.fact("alert", addon.t("job.blocked"), blocker),
  }
end

---The control for a job's priority.
---@param job steading.Job
---@return steading.Widget
function jobs.priority(job)
  return kit.priority(job, {
    caption = addon.t("priority", { priority = job.priority }),
    label = function(priority) return addon.t("priority.label", { priority = priority, title = job.title }) end,
    tooltip = function(priority) return addon.t("priority." .. priority) end,
  })
end

return jobs
