-- A person's Orders tab: who has the say over them, what they have been told, and how they take it.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local lines = require("lines")
local query = require("steading.query")
local ui = require("steading.ui")
local vitals = require("vitals")

local function standing(orders)
  local plight = vitals.plight(orders)
  return ui.column({
    gap = 4,
    ui.row({
      gap = 6,
      ui.text({ text = orders.control_name, style = "strong", grow = 1 }),
      plight and ui.text({ text = plight, style = "strong", color = "bad" }),
    }),
    orders.superseded and ui.text(addon.t("tab.superseded", { what = orders.superseded })),
    vitals.bars(orders),
    ui.text({ text = vitals.gear(orders), style = "small" }),
  })
end

local function queue(person, orders)
  local function line(order, place)
    local cancel = order.players
      and kit.icon_button({
        icon = "close",
        label = addon.t("tab.cancel", { place = place, order = order.text }),
        tooltip = addon.t("tab.cancel.tooltip"),
        on_click = function() command.orders.cancel({ people = { person }, order = order.id }) end,
      })
    return lines.order(order, cancel)
  end
  return #orders > 0 and kit.map(orders, line) or kit.empty(addon.t("tab.queue.empty"))
end

local function cause_line(cause)
  return ui.row({
    gap = 6,
    padding_x = 8,
    tooltip = addon.t(cause.helps and "tab.helps" or "tab.hinders"),
    ui.icon({ name = cause.helps and "up" or "down", size = 12, color = cause.helps and "good" or "bad" }),
    ui.text({ text = cause.text, style = "small", grow = 1 }),
    lines.why(cause.event),
  })
end

-- The line names all its causes, so only those that can be followed further are set out under it.
local function manner_line(manner)
  return ui.column({
    key = manner.id,
    ui.text(manner.text),
    kit.map(manner.causes, function(cause) return cause.event and cause_line(cause) end),
  })
end

---@param props { person: integer }
return function(props)
  local orders = query.people.orders({ id = props.person })
  if not orders then return kit.empty(addon.t("tab.gone")) end
  local ended = kit.map(orders.ended, function(order) return lines.order(order) end)
  return {
    standing(orders),
    kit.section(addon.t("tab.queue"), queue(props.person, orders.queue)),
    kit.section(addon.t("tab.manner"), kit.map(orders.manner, manner_line)),
    #ended > 0 and kit.section(addon.t("tab.ended"), ended),
  }
end
