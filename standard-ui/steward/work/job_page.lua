-- One job: why there is such a thing, what it lacks, and who might do it.
local addon = require("steading.addon")
local candidates = require("work.candidates")
local job_parts = require("work.job")
local kit = require("standard.kit")
local ledger_link = require("ledger.link")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local function origin(job)
  local event = job.cause and query.history.get({ id = job.cause })
  if not event then return nil end
  return kit.fact("quill", addon.t("job.cause"), {
    kit.linked_text(event.parts, { style = "small", grow = 1 }),
    kit.why_button({ question = { event = event.id }, label = addon.t("job.why") }),
  })
end

---@param job steading.Job
---@param go_back fun()
---@return steading.Children
return function(job, go_back)
  return {
    ui.row({
      gap = 8,
      kit.icon_button({ icon = "left", label = addon.t("job.back"), on_click = go_back }),
      ui.icon({ name = job.icon, size = 24, color = "accent" }),
      kit.linked_text({ { text = job.title, id = job.building } }, { style = "heading", grow = 1, lines = 2 }),
      job_parts.controls(job),
    }),
    ui.panel({
      style = "inset",
      padding = 8,
      gap = 2,
      not job.open and pieces.note(addon.t("job.closed")),
      origin(job),
      job_parts.standing(job),
      ledger_link.missing(job.missing),
    }),
    candidates(job),
  }
end
