-- Every open job, in groups. The engine sorts them, and only the rows in view are read.
local addon = require("steading.addon")
local command = require("steading.command")
local job_page = require("work.job_page")
local job_parts = require("work.job")
local kit = require("standard.kit")
local lists = require("lists")
local query = require("steading.query")
local ui = require("steading.ui")

local PRESSING = 0.6

local function by_market(job) return "group." .. job.market end
local function by_blocker(job) return job.blocked and "group.blocked" or "group.flowing" end
local function by_priority(job) return "priority." .. job.priority end
local function by_urgency(job) return job.urgency >= PRESSING and "group.pressing" or "group.unhurried" end

-- Each `group_of` gives the name of a heading in the locale.
local GROUPINGS = {
  { sort = "market", descending = true, group_of = by_market },
  { sort = "blocked", group_of = by_blocker },
  { sort = "priority", descending = true, group_of = by_priority },
  { sort = "urgency", descending = true, group_of = by_urgency },
}

local board = addon.state("jobs", { grouping = 1 })

local function grouping_choice()
  local function option(grouping, index) return { value = index, text = addon.t("grouping." .. grouping.sort) } end
  return ui.select({
    label = addon.t("grouping"),
    tooltip = addon.t("grouping.tooltip"),
    width = 200,
    value = board.grouping,
    options = kit.map(GROUPINGS, option),
    on_change = function(index) board.grouping = index end,
  })
end

-- Why the latest person who was dropped on a job could not take it: { job, message }.
local refusal

local function assign(person, job)
  local _, rejection = command.work.assign({ person = person, job = job.id })
  refusal = rejection and { job = job.id, message = rejection.message }
end

local function job_row(job)
  local card = ui.panel({
    style = "inset",
    padding_x = 8,
    padding_y = 4,
    gap = 2,
    accepts = "person",
    on_drop = function(person) assign(person, job) end,
    ui.row({
      gap = 8,
      ui.icon({ name = job.icon, size = 24, color = "accent" }),
      ui.column({
        grow = 1,
        kit.linked_text({ { text = job.title, id = job.building } }, { style = "strong", lines = 2 }),
        job_parts.standing(job),
        refusal and refusal.job == job.id and ui.text({ text = refusal.message, style = "small", color = "bad" }),
      }),
      job_parts.controls(job),
      kit.icon_button({
        icon = "person",
        label = addon.t("job.open", { title = job.title }),
        tooltip = addon.t("job.open.tooltip"),
        on_click = function() board.job = job.id end,
      }),
    }),
  })
  local heading = job.heading and ui.text({ text = addon.t(job.heading), style = "label", padding_y = 2 })
  return ui.column({ key = job.id, gap = 2, heading, card })
end

local function close_job() board.job = nil end

return function()
  local opened = board.job and query.work.get({ id = board.job })
  if opened then return job_page(opened, close_job) end

  local grouping = GROUPINGS[board.grouping]
  local count = query.work.list({ limit = 0 }).total
  return {
    ui.row({ gap = 8, ui.text({ text = addon.t("jobs.count", { count = count }), grow = 1 }), grouping_choice() }),
    kit.list({
      label = addon.t("jobs.list"),
      list = lists.grouped(query.work.list, grouping.group_of),
      filter = { sort = grouping.sort, descending = grouping.descending },
      subject = grouping.sort,
      gap = 4,
      row = job_row,
      empty = kit.empty(addon.t("jobs.none")),
    }),
  }
end
