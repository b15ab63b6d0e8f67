-- The jobs at a building: those that are open, and then those that are not wanted just now.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function hands(job)
  if #job.workers > 0 then return kit.links(job.workers) end
  return ui.text({ text = addon.t(job.open and "jobs.nobody" or "jobs.closed"), style = "small" })
end

local function job_card(job, is_players)
  return ui.panel({
    key = job.id,
    style = "inset",
    padding = 8,
    gap = 4,
    ui.text({ text = job.title, style = "strong" }),
    job.open and job.blocked and words.trouble(job.blocked),
    is_players and kit.priority(job, {
      caption = addon.t("priority", { priority = job.priority }),
      label = function(priority) return addon.t("priority.label", { priority = priority, title = job.title }) end,
      tooltip = function(priority) return addon.t("priority." .. priority) end,
    }),
    hands(job),
    job.regular and kit.fact("star", addon.t("jobs.regular"), kit.link(job.regular)),
  })
end

return function(props)
  local building = query.buildings.get({ id = props.building })
  if not building then return nil end
  local is_players = kit.is_players(building)
  local jobs = kit.map(building.jobs, function(id) return query.work.get({ id = id }) end)
  if #jobs == 0 then return kit.empty(addon.t("jobs.none")) end
  return {
    kit.map(jobs, function(job) return job.open and job_card(job, is_players) end),
    kit.map(jobs, function(job) return not job.open and job_card(job, is_players) end),
  }
end
