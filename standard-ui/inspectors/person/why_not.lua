-- Asking what keeps someone from an action or a job.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local UNASKED = ""
local MOST_JOBS = 40

-- An action's id is a string and a job's a number. It is kept from one person to the next, to compare them.
local asked = addon.state("why_not", { about = UNASKED })

local function job_option(job) return { value = job.id, text = addon.t("why_not.job", { title = job.title }) } end

-- The job that was asked about stays listed when it closes.
local function options(asked_job)
  local listed = { { value = UNASKED, text = addon.t("why_not.unasked") } }
  for _, action in ipairs(query.people.actions({}).items) do
    table.insert(listed, { value = action.id, text = action.name })
  end
  if asked_job then table.insert(listed, job_option(asked_job)) end
  for _, job in ipairs(query.work.list({ sort = "priority", descending = true, limit = MOST_JOBS }).items) do
    if job.id ~= asked.about then table.insert(listed, job_option(job)) end
  end
  return listed
end

---@param person integer Someone living.
---@return steading.Widget
return function(person)
  local job = type(asked.about) == "number" and query.work.get({ id = asked.about }) or nil
  local action = type(asked.about) == "string" and asked.about or nil
  local answer = query.people.why_not({ id = person, job = job and job.id, action = action })
  return kit.section(addon.t("why_not"), {
    ui.select({
      label = addon.t("why_not"),
      tooltip = addon.t("why_not.tooltip"),
      value = answer and asked.about or UNASKED,
      options = options(job),
      on_change = function(about) asked.about = about end,
    }),
    answer and causes.line(answer, "story"),
  })
end
