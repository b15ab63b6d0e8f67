-- The buttons that set how much a job matters.
local command = require("steading.command")
local ui = require("steading.ui")

local LOWEST, HIGHEST = 1, 5

-- The latest request, if the world turned it down: { job, message }.
local refusal

---@class kit.PriorityWords
---@field caption? string Shown before the buttons.
---@field label? fun(priority: integer): string Names a button. Name the job too, since several may be on screen.
---@field tooltip? fun(priority: integer): string Says what that priority means.

-- Sending the revision that was drawn keeps a click from undoing a change that the player has not seen.
local function request(job, level)
  local _, rejection = command.work.set_priority({ job = job.id, priority = level, revision = job.revision })
  refusal = rejection and { job = job.id, message = rejection.message }
end

local function level_button(job, level, words)
  return ui.button({
    key = level,
    text = level,
    label = words.label and words.label(level),
    tooltip = words.tooltip and words.tooltip(level),
    selected = level == job.priority,
    padding_y = 2,
    on_click = function() request(job, level) end,
  })
end

---Five buttons that set a job's priority. If the job has changed since it was drawn, it says so and changes nothing.
---The calling package needs the permission "commands".
---@param job { id: integer, priority: integer, revision: integer } As `query.work.get` gives it.
---@param words kit.PriorityWords What it says.
---@return steading.Widget
---@usage return kit.priority(query.work.list({}).items[1], { caption = "Priority" })
local function priority(job, words)
  local buttons = {}
  for level = LOWEST, HIGHEST do
    buttons[level] = level_button(job, level, words)
  end
  return ui.column({
    key = job.id,
    gap = 4,
    ui.row({ gap = 3, words.caption and ui.text({ text = words.caption, style = "label", grow = 1 }), buttons }),
    refusal and refusal.job == job.id and ui.text({ text = refusal.message, style = "small", color = "bad" }),
  })
end

return priority
