-- Every open job, with its workers, what holds it up and its priority.
local addon = require("steading.addon")
local jobs = require("jobs")
local kit = require("standard.kit")
local listing = require("listing")
local project = require("project")
local query = require("steading.query")
local ui = require("steading.ui")

local function job_card(job, has_control_above)
  return ui.panel({
    key = job.id,
    style = "inset",
    padding = 8,
    gap = 4,
    kit.linked_text({ { text = job.title, id = job.building } }, { style = "strong" }),
    has_control_above and ui.text({ text = addon.t("work.above", { priority = job.priority }), style = "label" })
      or jobs.priority(job),
    jobs.labour(job),
  })
end

return function()
  local site = project.current()
  local page = kit.page({ name = "work", list = query.work.list, size = 6 })
  return listing("work", page, function(job) return job_card(job, site and site.job == job.id) end)
end
