-- What is said about a job, and the controls that steer it, wherever it shows.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local pieces = require("pieces")
local ui = require("steading.ui")

local job_parts = {}

local function switch(job, icon, name, is_on, on_click)
  return kit.icon_button({
    icon = icon,
    label = addon.t(name, { title = job.title }),
    tooltip = addon.t(name .. ".tooltip"),
    selected = is_on,
    on_click = on_click,
  })
end

---The buttons for its priority, and those that pin and forbid it.
---@param job steading.Job
---@return steading.Widget
function job_parts.controls(job)
  local function pin() command.work.pin({ job = job.id, pinned = not job.pinned }) end
  local function forbid() command.work.forbid_job({ job = job.id, forbidden = not job.forbidden }) end
  return ui.row({
    key = "controls",
    gap = 4,
    kit.priority(job, {
      label = function(priority) return addon.t("priority", { priority = priority, title = job.title }) end,
      tooltip = function(priority) return addon.t("priority." .. priority) end,
    }),
    switch(job, "pin", job.pinned and "job.unpin" or "job.pin", job.pinned, pin),
    switch(job, "ban", job.forbidden and "job.allow" or "job.forbid", job.forbidden, forbid),
  })
end

---Whether it is pinned or forbidden, for where there is no room for its controls.
---@param job steading.Job
---@return steading.Children
function job_parts.marks(job)
  return {
    job.pinned and ui.icon({ name = "pin", size = 14 }),
    job.forbidden and ui.icon({ name = "ban", size = 14, color = "bad" }),
  }
end

local function people(icon, meaning, ids)
  return #ids > 0 and kit.fact(icon, addon.t(meaning), kit.links(ids, { style = "small", lines = 1 }))
end

---Who is on it, whose it is, and what holds it up.
---@param job steading.Job
---@return steading.Children
function job_parts.standing(job)
  local is_waiting = job.open and #job.workers == 0 and not job.blocked
  return {
    pieces.hindrance(job.blocked),
    people("people", "job.workers", job.workers),
    is_waiting and kit.fact("clock", addon.t("job.workers"), pieces.note(addon.t("job.nobody"))),
    people("flag", "job.assigned", job.assigned),
    job.crisis and kit.fact("moon", addon.t("job.crisis.tooltip"), pieces.note(addon.t("job.crisis"))),
  }
end

return job_parts
