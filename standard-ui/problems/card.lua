-- One problem: where it is, what it means for the package, and what can be done.
local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local ui = require("steading.ui")

-- For each kind of problem: what may help, and the locale's key for what it means meanwhile.
local KINDS = {
  refused = { can_switch_off = true },
  load = { can_reload = true, can_switch_off = true },
  reload = { can_reload = true, note = "still_running" },
  call = { can_reload = true },
  suspended = { can_reload = true, can_switch_off = true },
  rules_suspended = { can_reload = true, can_go_back = true, note = "rules_suspended", dismiss = "play_on" },
  translation = { can_switch_off = true, note = "translation" },
  storage = { icon = "save", note = "storage" },
  artwork = { icon = "alert", note = "artwork" },
}

-- The id of the problem whose traceback is open.
local traced

local function title(problem, package)
  -- The game keeps the player's choices under a name that is no package's.
  if problem.kind == "storage" and not package.origin then return addon.t("title.storage.game") end
  return addon.t("title." .. problem.kind, { package = package.name })
end

local function location(problem)
  if not problem.file then return nil end
  local text = problem.line and ("%s:%d"):format(problem.file, problem.line) or problem.file
  return ui.text({ text = text, style = "code", color = "muted" })
end

local function button(name, package, on_click, obstacle)
  return ui.button({
    key = name,
    text = addon.t(name),
    label = package.origin and addon.t(name .. ".label", { package = package.name }),
    tooltip = obstacle or addon.t(name .. ".tooltip"),
    disabled = obstacle ~= nil,
    padding_y = 2,
    on_click = on_click,
  })
end

-- One click here must not take away the very pages that could undo it.
local function switch_off_button(package)
  local obstacle = package.origin == "standard" and addon.t("switch_off.standard") or nil
  return button("switch_off", package, function() app.enable({ id = package.id, enabled = false }) end, obstacle)
end

local function go_back_button(package)
  local menus = app.package("standard.menus")
  local obstacle = not (menus and menus.status == "running") and addon.t("go_back.no_menu") or nil
  return button("go_back", package, function() events.emit("show_saves", {}) end, obstacle)
end

local function actions(problem, package)
  local kind = KINDS[problem.kind]
  local function toggle_traceback() traced = traced ~= problem.id and problem.id or nil end
  return ui.row({
    key = "actions",
    gap = 6,
    wrap = true,
    ui.text({
      text = problem.count > 1 and addon.t("count", { count = problem.count }) or "",
      style = "small",
      grow = 1,
    }),
    kind.can_reload and button("reload", package, function() app.reload(package.id) end),
    kind.can_switch_off and switch_off_button(package),
    kind.can_go_back and go_back_button(package),
    problem.traceback and button("traceback", package, toggle_traceback),
    button(kind.dismiss or "dismiss", package, function() app.dismiss(problem.id) end),
  })
end

---@param problem table As `app.problems` gives it.
---@param package table The package that it is about.
---@return steading.Widget
return function(problem, package)
  local kind = KINDS[problem.kind]
  return ui.panel({
    key = problem.id,
    style = "error",
    padding = 10,
    gap = 4,
    ui.row({
      gap = 6,
      ui.icon({ name = kind.icon or "bug", size = 18, color = "bad" }),
      ui.text({ text = title(problem, package), style = "strong" }),
    }),
    location(problem),
    ui.text(problem.message),
    kind.note and ui.text({ text = addon.t(kind.note), style = "small" }),
    traced == problem.id and problem.traceback and ui.text({ text = problem.traceback, style = "code" }),
    actions(problem, package),
  })
end
