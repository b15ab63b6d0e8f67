-- The page of one caravan: where it is, what it carries, and what has befallen it.
local account = require("caravans.account")
local addon = require("steading.addon")
local event_line = require("event_line")
local figures = require("figures")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

local function follow_button(caravan)
  local function follow()
    kit.close_windows()
    kit.show(caravan.master)
    view.follow(caravan.master)
  end
  return ui.button({
    text = addon.t("caravan.follow"),
    icon = "follow",
    tooltip = addon.t("caravan.follow.tooltip", { name = caravan.master_name }),
    padding_x = 8,
    padding_y = 3,
    on_click = follow,
  })
end

local function recall_button(caravan)
  return kit.command_button({
    subject = "caravans",
    verb = "recall",
    arguments = { caravan = caravan.id },
    text = addon.t("caravan.recall"),
    tooltip = addon.t("caravan.recall.tooltip"),
    icon = "retreat",
  })
end

local function master(caravan, is_ours)
  local is_out = caravan.stage ~= "ended"
  return ui.row({
    gap = 6,
    ui.portrait({ person = caravan.master, size = 44 }),
    ui.column({
      grow = 1,
      kit.linked_text({ { text = caravan.master_name, id = caravan.master } }, { style = "strong" }),
      ui.text(caravan.status),
    }),
    is_out and { follow_button(caravan), is_ours and recall_button(caravan) },
  })
end

local function timing(caravan)
  if caravan.late then return kit.note("alert", addon.t("caravan.overdue", { when = caravan.due }), "bad") end
  return kit.note("clock", addon.t("caravan.due", { when = caravan.due }))
end

local function on_the_cart(caravan)
  local stacks = kit.map(caravan.cargo, function(stack) return kit.note(stack.icon, stack.text, "ink") end)
  local content = #stacks > 0 and ui.row({ gap = 10, wrap = true, stacks }) or kit.empty(addon.t("caravan.empty"))
  return kit.section(addon.t("caravan.cargo"), content)
end

---@param caravan steading.Caravan
---@param is_ours boolean
---@return steading.Children
return function(caravan, is_ours)
  local is_out, events = caravan.stage ~= "ended", kit.map(caravan.events, event_line)
  return {
    ui.text({ text = addon.t("caravan.way", { from = caravan.from_name, to = caravan.to_name }), style = "heading" }),
    master(caravan, is_ours),
    is_out and timing(caravan),
    ui.row({
      gap = 4,
      is_out and figures.tile("caravan.coins", caravan.coins),
      figures.tile("caravan.earned", caravan.earned),
      figures.tile("caravan.spent", caravan.spent),
    }),
    is_out and on_the_cart(caravan),
    account(caravan),
    #events > 0 and kit.section(addon.t("caravan.events"), events),
  }
end
