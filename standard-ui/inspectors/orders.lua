-- Controls that give the world an order. Each asks first whether it would be granted, and says why if not.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local events = require("steading.events")
local ui = require("steading.ui")

local orders = {}

-- The text of the button that is waiting to be confirmed.
local asking

local function stop_asking() asking = nil end

events.on("view.selected", stop_asking)

---@class inspectors.Order
---@field subject string The first half of the command's name, such as "buildings".
---@field verb string The second half, such as "demolish".
---@field arguments table
---@field text string
---@field icon? steading.Icon
---@field tooltip string What it does.
---@field warning? string What would be lost. With this, the player is asked to confirm.
---@field on_done? fun() Called once the world has granted it.

local function give(order)
  stop_asking()
  local result = command[order.subject][order.verb](order.arguments)
  if result and order.on_done then order.on_done() end
end

local function question(order)
  return ui.panel({
    key = order.text,
    style = "error",
    padding = 8,
    gap = 6,
    live = true,
    ui.text(order.warning),
    ui.row({
      gap = 6,
      justify = "end",
      wrap = true,
      ui.button({ text = addon.t("order.keep"), tooltip = addon.t("order.keep.tooltip"), on_click = stop_asking }),
      ui.button({
        text = addon.t("order.confirm"),
        tooltip = order.text,
        style = "primary",
        on_click = function() give(order) end,
      }),
    }),
  })
end

---A button for an order, or the question that stands in its place until the player answers.
---@param order inspectors.Order
---@return steading.Widget
function orders.button(order)
  local _, rejection = check[order.subject][order.verb](order.arguments)
  if asking == order.text and not rejection then return question(order) end
  return ui.button({
    key = order.text,
    text = order.text,
    icon = order.icon,
    tooltip = rejection and rejection.message or order.tooltip,
    disabled = rejection ~= nil,
    justify = "start",
    on_click = function()
      if not order.warning then return give(order) end
      asking = order.text
    end,
  })
end

return orders
