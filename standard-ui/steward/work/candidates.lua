-- The people who might take a job, beside what it is worth to one of them.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local lists = require("lists")
local pieces = require("pieces")
local query = require("steading.query")
local residents = require("work.residents")
local score_card = require("work.score")
local ui = require("steading.ui")

local SCORE_WIDTH, BUTTON_WIDTH = 240, 84

-- Whose score the player last asked about: { job, person }.
local asked = addon.state("candidate", {})

-- Until the player asks about someone, whoever has most to do with the job.
local function person_shown(job)
  if asked.job == job.id then return asked.person end
  local first = query.people.list({ sort = "name", limit = 1 }).items[1]
  return job.workers[1] or job.assigned[1] or job.regular or first and first.id
end

local function assign_button(job, person)
  local is_theirs = lists.position(job.assigned, person.id) ~= nil
  local name = is_theirs and "unassign" or "assign"
  local order = { person = person.id, job = not is_theirs and job.id or nil }
  local _, rejection = check.work.assign(order)
  return ui.button({
    text = addon.t(name),
    label = addon.t(name .. ".label", { name = person.name }),
    tooltip = rejection and rejection.message or addon.t(name .. ".tooltip", { name = person.name }),
    disabled = rejection ~= nil,
    selected = is_theirs,
    width = BUTTON_WIDTH,
    padding_y = 2,
    on_click = function() command.work.assign(order) end,
  })
end

-- Another job would be given up. Anything else only keeps them from this one for a while.
local function objection(job, person)
  local for_the_job = query.people.availability({ people = { person.id }, job = job.id })[1]
  if for_the_job.able and for_the_job.commitment then return kit.breaks_off({ person.id }, { job = job.id }) end
  local otherwise = query.people.availability({ people = { person.id } })[1]
  return otherwise.status and otherwise.commitment ~= "job" and pieces.note(otherwise.status)
end

local function score_button(job, person, is_shown)
  local score = query.work.score({ job = job.id, person = person.id })
  if not score then return nil end
  return ui.button({
    icon = "chart",
    text = pieces.hundredths(score.total),
    style = "quiet",
    label = addon.t("score.open", { name = person.name }),
    tooltip = addon.t("score.open", { name = person.name }),
    selected = is_shown,
    padding_y = 2,
    on_click = function()
      asked.job, asked.person = job.id, person.id
    end,
  })
end

---@param job steading.Job
---@return steading.Widget
return function(job)
  local shown = person_shown(job)
  local risk = query.risks.work({ job = job.id })
  local function row(person)
    return ui.row({
      key = person.id,
      gap = 6,
      ui.portrait({ person = person.id, size = 30 }),
      ui.column({
        grow = 1,
        residents.name(person),
        pieces.note(person.profession),
        kit.peril(query.risks.work({ job = job.id, person = person.id }).peril, true) or false,
        objection(job, person),
      }),
      score_button(job, person, person.id == shown),
      assign_button(job, person),
    })
  end
  return ui.row({
    grow = 1,
    gap = 10,
    align = "stretch",
    ui.column({
      grow = 1,
      gap = 6,
      residents.search_field(),
      risk.peril.level_id ~= "none" and pieces.note(addon.t("candidates.risk", { days = risk.days })),
      residents.list(addon.t("candidates"), row),
    }),
    ui.scroll({ width = SCORE_WIDTH, shown and score_card(job, shown) }),
  })
end
