-- Stock targets: set on a good's page of the ledger, and listed together on a tab of their own.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local FIELD_WIDTH = 76

-- By good, what has been typed and not yet set.
local drafts = addon.state("target_drafts", {})

local targets = {}

local function holdup_line(holdup)
  return ui.row({
    gap = 6,
    ui.icon({ name = "alert", size = 14, color = "warning" }),
    ui.text({ text = holdup.text, style = "small", grow = 1 }),
    holdup.building and kit.icon_button({
      icon = "locate",
      label = addon.t("target.show"),
      on_click = function() kit.show(holdup.building) end,
    }),
  })
end

local function standing(target)
  local state = target.is_met and "target.met" or #target.holdups > 0 and "target.held" or "target.going"
  return {
    ui.progress({
      value = math.min(1, target.stock / math.max(1, target.amount)),
      color = target.is_met and "good" or "cool",
      label = addon.t("target.progress", target),
    }),
    ui.text({ text = addon.t(state, target), style = "small" }),
    kit.map(target.holdups, holdup_line),
  }
end

local function lift_button(good)
  return kit.command_button({
    subject = "goods",
    verb = "set_target",
    arguments = { good = good },
    text = addon.t("target.lift"),
    tooltip = addon.t("target.lift.meaning"),
    on_done = function() drafts[good] = nil end,
  })
end

---The view for a good's page.
---@param props { good: string }
function targets.of_good(props)
  local good = props.good
  local target = query.goods.targets({ good = good }).items[1]
  local text = drafts[good] or target and tostring(target.amount) or ""
  local amount = kit.read_number(text, { least = 0 })
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 4,
    ui.row({
      gap = 6,
      wrap = true,
      ui.text({ text = addon.t("target"), style = "strong" }),
      ui.input({
        label = addon.t("target"),
        tooltip = addon.t("target.meaning"),
        width = FIELD_WIDTH,
        value = text,
        on_change = function(typed) drafts[good] = typed end,
      }),
      kit.command_button({
        subject = "goods",
        verb = "set_target",
        arguments = { good = good, amount = amount },
        obstacle = not amount and addon.t("target.unreadable") or nil,
        text = addon.t("target.set"),
        tooltip = addon.t("target.meaning"),
        on_done = function() drafts[good] = nil end,
      }),
      target and lift_button(good),
    }),
    target and standing(target),
  })
end

local function target_card(target)
  return ui.panel({
    key = target.good,
    style = "inset",
    padding = 8,
    gap = 4,
    ui.row({
      gap = 6,
      ui.row({ grow = 1, ui.slot({ name = "steward.ledger_link", props = { good = target.good } }) }),
      lift_button(target.good),
    }),
    standing(target),
  })
end

---The view of all of them.
function targets.list()
  local cards = kit.map(kit.all(query.goods.targets, {}), target_card)
  return #cards > 0 and cards or kit.empty(addon.t("targets.none"))
end

return targets
