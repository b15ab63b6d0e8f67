-- Runs the last days again under the rules as they are now, and shows where that parts from what happened.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local ui = require("steading.ui")

local SPANS = kit.map({ 1, 2, 3 }, function(days) return { value = days, text = addon.t("days", { days = days }) } end)

-- Few enough that the event at which they part, which comes last, shows without scrolling.
local ROWS_SHOWN = 4

local span = addon.state("span", { days = 1 })
local refusal

local past = {}

local function try()
  refusal = nil
  dev.try_on_the_past({ days = span.days, on_done = function(problem) refusal = problem end })
end

---@return steading.Children
function past.controls()
  local trial = dev.past_trial()
  local is_running = trial ~= nil and trial.state == "running"
  return {
    ui.select({
      label = addon.t("span"),
      tooltip = addon.t("span.tooltip"),
      width = 130,
      value = span.days,
      options = SPANS,
      on_change = function(days) span.days = days end,
    }),
    ui.button({
      text = addon.t("try"),
      tooltip = addon.t(is_running and "try.running" or "try.tooltip"),
      icon = "clock",
      disabled = is_running,
      on_click = try,
    }),
  }
end

-- The cells of a row share its width equally, so that the two sides stay in step.
local function cell(content) return ui.column({ width = 0, grow = 1, content }) end

local function event_cell(event)
  return cell(event and {
    ui.text({ text = event.when, style = "small" }),
    ui.text({
      text = event.text,
      style = not event.shared and "strong" or nil,
      color = event.shared and "muted" or nil,
    }),
  })
end

local function side_by_side(trial)
  local function heading(name) return cell(ui.text({ text = addon.t(name), style = "label" })) end
  local rows = { ui.row({ gap = 12, heading("really"), heading("edited") }) }
  local last = math.max(#trial.really, #trial.edited)
  for index = math.max(1, last - ROWS_SHOWN + 1), last do
    table.insert(
      rows,
      ui.row({ gap = 12, align = "start", event_cell(trial.really[index]), event_cell(trial.edited[index]) })
    )
  end
  return rows
end

---How the latest trial stands, if there has been one.
---@return steading.Widget?
function past.outcome()
  if refusal then return ui.text({ text = refusal, color = "bad" }) end
  local trial = dev.past_trial()
  if not trial then return nil end
  local verdict = addon.t("trial." .. trial.state, trial)
  return ui.panel({
    key = "trial",
    style = "inset",
    padding = 8,
    gap = 4,
    ui.text({ text = verdict, style = "strong" }),
    trial.state == "running" and ui.progress({ value = trial.progress, label = verdict }),
    kit.map(trial.faults, function(fault) return ui.text({ text = fault, style = "code", color = "bad" }) end),
    trial.state == "parted" and side_by_side(trial),
  })
end

return past
