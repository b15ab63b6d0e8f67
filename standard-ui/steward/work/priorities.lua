-- The open jobs on five shelves, from top priority to least. Dragging one to another shelf sets its priority.
local addon = require("steading.addon")
local command = require("steading.command")
local job_parts = require("work.job")
local kit = require("standard.kit")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local LOWEST, HIGHEST = 1, 5
-- The list on the Jobs tab has any more.
local MOST_JOBS = 200
local WIDEST_CHIP, EMPTY_SHELF = 320, 26
local WASHES = { "muted", "cool", "line", "accent", "warning" }

-- Why the latest change was turned down, if it was.
local refusal

local function set_priority(job, priority)
  local _, rejection = command.work.set_priority({ job = job, priority = priority })
  refusal = rejection and rejection.message
end

local function menu_of(job)
  local items = {}
  for priority = HIGHEST, LOWEST, -1 do
    items[#items + 1] = kit.menu_item({
      text = addon.t("priority." .. priority),
      refusal = priority == job.priority and addon.t("priorities.has") or nil,
      on_click = function() set_priority(job.id, priority) end,
    })
  end
  return items
end

local function chip(job)
  return ui.row({
    key = job.id,
    label = addon.t("priorities.job", { title = job.title }),
    tooltip = job.blocked and job.title .. "\n" .. job.blocked or job.title,
    background = "normal",
    max_width = WIDEST_CHIP,
    padding_x = 6,
    padding_y = 3,
    gap = 5,
    drag = { kind = "job", value = job.id, text = job.title, icon = job.icon },
    menu = function() return menu_of(job) end,
    ui.icon({ name = job.icon, size = 18, color = "accent" }),
    ui.text({ text = job.title, color = job.forbidden and "muted", lines = 1 }),
    job_parts.marks(job),
  })
end

local function shelf(priority, jobs)
  local title = addon.t("priority." .. priority)
  local chips = kit.map(jobs, function(job) return job.priority == priority and chip(job) end)
  return ui.column({
    key = priority,
    label = title,
    background = WASHES[priority],
    padding_x = 6,
    padding_y = 4,
    gap = 3,
    accepts = "job",
    on_drop = function(job) set_priority(job, priority) end,
    ui.text({ text = title, style = "label", color = "ink" }),
    ui.row({ wrap = true, gap = 4, min_height = EMPTY_SHELF, chips }),
  })
end

return function()
  local jobs = query.work.list({ sort = "priority", descending = true, limit = MOST_JOBS })
  if jobs.total == 0 then return kit.empty(addon.t("jobs.none")) end
  local shelves = {}
  for priority = HIGHEST, LOWEST, -1 do
    shelves[#shelves + 1] = shelf(priority, jobs.items)
  end
  return {
    pieces.note(addon.t("priorities.meaning")),
    refusal and ui.text({ text = refusal, style = "small", color = "bad" }),
    ui.column({ gap = 4, shelves }),
    jobs.total > MOST_JOBS and pieces.note(addon.t("priorities.more", { count = jobs.total - MOST_JOBS })),
  }
end
