-- One problem: where it is, what it means for the package, and what can be done.
local addon = require("steading.addon")
local app = require("steading.app")
local ui = require("steading.ui")

-- The id of the problem whose traceback is open.
local traced

local function location(problem)
  if not problem.file then return nil end
  local text = problem.line and ("%s:%d"):format(problem.file, problem.line) or problem.file
  return ui.text({ text = text, style = "code", color = "muted" })
end

local function button(name, problem, on_click)
  local values = { package = problem.package }
  return ui.button({
    text = addon.t(name),
    label = addon.t(name .. ".label", values),
    tooltip = addon.t(name .. ".tooltip"),
    padding_y = 2,
    on_click = on_click,
  })
end

local function actions(problem)
  local function toggle_traceback() traced = traced ~= problem.id and problem.id or nil end
  return ui.row({
    gap = 6,
    ui.text({
      text = problem.count > 1 and addon.t("count", { count = problem.count }) or "",
      style = "small",
      grow = 1,
    }),
    problem.kind == "suspended" and button("reload", problem, function() app.reload(problem.package) end),
    problem.traceback and button("traceback", problem, toggle_traceback),
    button("dismiss", problem, function() app.dismiss(problem.id) end),
  })
end

---@param problem table As `app.problems` gives it.
---@return steading.Widget
return function(problem)
  local title = addon.t("title." .. problem.kind, { package = problem.package })
  return ui.panel({
    key = problem.id,
    style = "error",
    padding = 10,
    gap = 4,
    ui.row({
      gap = 6,
      ui.icon({ name = "bug", size = 18, color = "bad" }),
      ui.text({ text = title, style = "strong" }),
    }),
    location(problem),
    ui.text(problem.message),
    problem.kind == "reload" and ui.text({ text = addon.t("still_running"), style = "small" }),
    traced == problem.id and problem.traceback and ui.text({ text = problem.traceback, style = "code" }),
    actions(problem),
  })
end
