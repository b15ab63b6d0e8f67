-- One package's rules at work: their cost, state, timers and latest calls.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local pretty = require("dev.kit.pretty")
local ui = require("steading.ui")

local WHEN_WIDTH = 170

local function when(text) return ui.text({ text = text, style = "small", width = WHEN_WIDTH, lines = 1 }) end

local function timer_row(timer)
  return ui.row({ gap = 8, when(timer.when), ui.text({ text = timer.name, style = "code" }) })
end

local function call_row(call)
  local place = call.file and (call.line and ("%s:%d"):format(call.file, call.line) or call.file)
  return ui.column({
    ui.row({
      gap = 8,
      when(call.when),
      ui.text({ text = call.what, style = "code", grow = 1, lines = 1 }),
      place and ui.text({ text = place, style = "code", color = "muted" }),
      ui.text({ text = addon.t("steps", call), style = "small" }),
    }),
    call.problem and ui.text({ text = call.problem, style = "code", color = "bad" }),
  })
end

local function section(name, title, rows)
  return kit.section(title, #rows > 0 and rows or kit.empty(addon.t(name .. ".none")))
end

---@param rules table As `query.rules.list` gives it.
---@return steading.Children
return function(rules)
  local found = dev.rules({ package = rules.id })
  if not found then return nil end
  local state = next(found.state) and { ui.text({ text = pretty(found.state), style = "code" }) } or {}
  return {
    ui.text(addon.t("cost", rules.running_cost)),
    rules.faults > 0 and ui.text({ text = addon.t("faults", rules), color = "warning" }),
    rules.suspended and ui.text({ text = addon.t("suspended", rules), color = "bad" }),
    kit.map(found.warnings, function(text) return ui.text({ text = text, style = "code", color = "warning" }) end),
    section("state", addon.t("state", found), state),
    section("timers", addon.t("timers", found), kit.map(found.timers, timer_row)),
    section("calls", addon.t("calls"), kit.map(found.calls, call_row)),
  }
end
