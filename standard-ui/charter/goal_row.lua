-- One goal: what it asks, how far it has come, and what would advance it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function is_asked_for(kind)
  for _, proposal in ipairs(query.plans.list({}).items) do
    if proposal.kind == kind then return proposal.sponsored end
  end
  return false
end

local function lever(step)
  if step.building then
    return ui.button({
      text = addon.t("show"),
      label = addon.t("show.label", step),
      padding_y = 3,
      on_click = function() kit.show(step.building) end,
    })
  elseif step.kind_id == "work" then
    return kit.command_button({
      subject = "works",
      verb = "begin",
      arguments = { work = step.work_id },
      text = addon.t("begin"),
      label = step.text,
      tooltip = addon.t("begin.tooltip"),
    })
  elseif step.kind_id == "building" then
    return kit.command_button({
      subject = "plans",
      verb = "sponsor",
      arguments = { kind = step.building_id },
      text = addon.t("ask"),
      label = step.text,
      tooltip = addon.t("ask.tooltip"),
      obstacle = is_asked_for(step.building_id) and addon.t("ask.done") or nil,
    })
  end
end

local function step_row(step)
  return ui.row({
    gap = 6,
    ui.icon({ name = "right", size = 12, color = "muted" }),
    ui.text({ text = step.text, style = "small", color = "ink", grow = 1 }),
    lever(step),
  })
end

local function reading(goal)
  if goal.met then return goal.met.when end
  return goal.amount > 1 and addon.t("count", goal) or nil
end

---@param goal table As `charter.get` gives it.
---@param is_in_hand boolean Whether to show its bar and its steps.
---@return steading.Widget
return function(goal, is_in_hand)
  local is_pressing, figure = is_in_hand and not goal.is_met, reading(goal)
  return ui.row({
    key = ("%s %s"):format(goal.id, goal.person),
    gap = 8,
    align = "start",
    ui.icon({
      name = goal.is_met and "check" or goal.icon,
      size = 22,
      color = goal.is_met and "good" or is_in_hand and "accent" or "muted",
    }),
    ui.column({
      grow = 1,
      gap = 2,
      ui.row({
        gap = 6,
        ui.text({ text = goal.name, style = "strong", grow = 1 }),
        figure and ui.text({ text = figure, style = "small" }),
      }),
      kit.linked_text(goal.asks.parts),
      is_pressing and goal.progress > 0 and ui.progress({ value = goal.progress, label = goal.name }),
      is_pressing and kit.map(goal.steps, step_row),
    }),
  })
end
