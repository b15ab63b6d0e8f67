-- The button beside a save, and the few words and the one choice that come before a branch.
local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local ui = require("steading.ui")

-- { save, repeats_orders, is_waiting, problem }, while the player is being asked.
local asking

local offer = {}

local function drop() asking = nil end

events.on("standard.menus/page_closed", drop)

local function is_asking_about(save) return asking ~= nil and asking.save == save end

local function toggle(save) asking = not is_asking_about(save) and { save = save, repeats_orders = true } or nil end

-- A branch that opens starts every package afresh, so only a problem is left to show.
local function branch()
  local request = asking
  local function on_done(problem)
    request.is_waiting, request.problem = false, problem
  end
  app.what_if({ name = request.save, repeat_orders = request.repeats_orders, on_done = on_done })
  request.is_waiting = true
end

local function orders_choice()
  return ui.checkbox({
    label = addon.t("repeat"),
    tooltip = addon.t("repeat.tooltip"),
    value = asking.repeats_orders,
    on_change = function(value) asking.repeats_orders = value end,
  })
end

local function answers()
  return ui.row({
    gap = 8,
    ui.button({
      text = addon.t("begin"),
      style = "primary",
      disabled = asking.is_waiting,
      tooltip = addon.t(asking.is_waiting and "begin.waiting" or "begin.tooltip"),
      on_click = branch,
    }),
    ui.button({ text = addon.t("cancel"), tooltip = addon.t("cancel.tooltip"), on_click = drop }),
  })
end

---The view of the button beside a save.
---@param props { save: string }
---@return steading.Widget
function offer.button(props)
  return ui.button({
    text = addon.t("title"),
    label = addon.t("button.label", props),
    tooltip = addon.t("button.tooltip"),
    padding_y = 3,
    selected = is_asking_about(props.save),
    on_click = function() toggle(props.save) end,
  })
end

---The view under the save whose button has been clicked.
---@param props { save: string }
---@return steading.Widget?
function offer.panel(props)
  if not is_asking_about(props.save) then return nil end
  return ui.panel({
    style = "inset",
    padding = 10,
    ui.text(addon.t("offer")),
    -- On the title screen no world is open, so there is nothing to keep and no orders to repeat.
    addon.in_world() and { ui.text({ text = addon.t("offer.kept"), style = "small" }), orders_choice() },
    asking.problem and ui.text({ text = asking.problem, color = "bad" }),
    answers(),
  })
end

return offer
