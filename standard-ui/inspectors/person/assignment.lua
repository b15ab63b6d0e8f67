-- Making one job someone's own.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local work_risk = require("work_risk")
local words = require("words")

-- No job has this id.
local OWN_CHOICE = 0
local MOST_OFFERED = 40

local function option_of(job, person)
  local peril = query.risks.work({ job = job.id, person = person }).peril
  local is_told = peril.level_id == "real" or peril.level_id == "grave"
  local facts = { job = job.title, wound = peril.wound, death = peril.death }
  return { value = job.id, text = is_told and addon.t("assignment.risky", facts) or job.title }
end

-- Their own job is listed even while it is closed, or too slight to be among those offered.
local function options_for(person, assigned)
  local options = { { value = OWN_CHOICE, text = addon.t("assignment.none") } }
  if assigned then table.insert(options, option_of(assigned, person)) end
  for _, job in ipairs(query.work.list({ sort = "priority", descending = true, limit = MOST_OFFERED }).items) do
    local is_listed = assigned and assigned.id == job.id
    if not is_listed and check.work.assign({ person = person, job = job.id }) then
      table.insert(options, option_of(job, person))
    end
  end
  return options
end

---@param person integer
---@param job_id? integer The job that is theirs now.
---@return steading.Widget
return function(person, job_id)
  local assigned = job_id and query.work.get({ id = job_id })
  local _, rejection = check.work.assign({ person = person })
  return kit.section(addon.t("assignment"), {
    ui.select({
      label = addon.t("assignment.label"),
      tooltip = rejection and rejection.message or addon.t("assignment.tooltip"),
      disabled = rejection ~= nil,
      value = assigned and assigned.id or OWN_CHOICE,
      options = options_for(person, assigned),
      on_change = function(job) command.work.assign({ person = person, job = job ~= OWN_CHOICE and job or nil }) end,
    }),
    assigned and work_risk({ job = assigned.id, person = person }),
    assigned and assigned.blocked and words.trouble(assigned.blocked),
  })
end
