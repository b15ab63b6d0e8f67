-- What is being built: how far along each site is, and what holds it up.
local addon = require("steading.addon")
local job_parts = require("work.job")
local kit = require("standard.kit")
local ledger_link = require("ledger.link")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local function funding(site)
  local sponsor = site.sponsor and kit.link(site.sponsor, { style = "small" })
  return ui.row({ gap = 4, pieces.note(addon.t(sponsor and "project.funded" or "project.placed")), sponsor })
end

local function project_card(site)
  local job = query.work.get({ id = site.job })
  return ui.panel({
    key = site.id,
    style = "inset",
    padding = 8,
    gap = 4,
    ui.row({
      gap = 8,
      ui.icon({ name = site.icon, size = 24, color = "accent" }),
      kit.link(site.id, { style = "strong", grow = 1, lines = 1 }),
      job and job_parts.controls(job),
    }),
    kit.meter({
      name = addon.t("project.stage", { stage = site.stage, hours = site.hours_left }),
      value = site.progress,
      reading = addon.t("percent", { percent = math.floor(site.progress * 100) }),
      color = "good",
    }),
    job and job_parts.standing(job),
    ledger_link.missing(site.missing),
    funding(site),
  })
end

return function()
  return kit.list({
    label = addon.t("projects.list"),
    list = query.projects.list,
    gap = 4,
    row = project_card,
    empty = kit.empty(addon.t("projects.none")),
  })
end
