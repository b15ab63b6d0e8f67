-- One job, with buttons that change its priority.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local ui = require("steading.ui")

-- The world may have moved on between the drawing and the click. This holds its answer, for that job's notice.
local refused = {}

-- The range of priorities is not repeated here: `check` says when a step would leave it, and why.
local function step_button(job, icon, step)
  local change = { job = job.id, priority = job.priority + step, revision = job.revision }
  local _, objection = check.work.set_priority(change)
  local label = addon.t(icon, { title = job.title })
  return ui.button({
    icon = icon,
    label = label,
    tooltip = objection and objection.message or label,
    disabled = objection ~= nil,
    padding_x = 6,
    on_click = function()
      local _, rejection = command.work.set_priority(change)
      refused = { job = job.id, message = rejection and rejection.message }
    end,
  })
end

---@param job steading.Job
---@return steading.Widget
return function(job)
  local trouble = refused.job == job.id and refused.message or job.blocked
  return ui.row({
    key = job.id,
    gap = 6,
    padding_y = 3,
    ui.column({
      grow = 1,
      ui.text({ text = job.title, style = "strong", lines = 1 }),
      ui.text({
        text = trouble or addon.t("hands", { count = #job.workers }),
        style = "small",
        color = trouble and "warning",
      }),
    }),
    step_button(job, "down", -1),
    ui.text({ text = job.priority, style = "strong", width = 16, align = "center", tooltip = addon.t("priority") }),
    step_button(job, "up", 1),
  })
end
