-- Orders whose target is asked for afterwards, so that they need no right button and no pointer.
local actions = require("giving.actions")
local addon = require("steading.addon")
local company = require("giving.company")
local feedback = require("giving.feedback")
local input = require("steading.input")
local overhead = require("world.overhead")
local query = require("steading.query")
local shapes = require("world.shapes")
local ui = require("steading.ui")
local view = require("steading.view")

---@type table<string, "point"|"entity">
local PICKS = { move = "point", attack = "entity" }

local aiming = {}

---@type string?
local aimed
---@type fun()?
local withdraw_pick

local function stop()
  if withdraw_pick then withdraw_pick() end
  aimed, withdraw_pick = nil, nil
end

local function request_for(order, target) return { order = order, target = target.id, x = target.x, y = target.y } end

local function preview(order, target)
  local request = request_for(order, target)
  request.people = company.able(company.present())
  local verdict = query.orders.preview(request)
  return {
    ui.shapes({ shapes = verdict.possible and shapes.target(target, shapes.color_of(order)) or shapes.cross(target) }),
    overhead.verdict(target, verdict),
  }
end

---Asks for an order's target, or stops asking if it was doing so.
---@param order "move"|"attack"
function aiming.toggle(order)
  local was_aimed = aimed == order
  stop()
  if was_aimed then return end
  if #company.present() == 0 then return feedback.refuse(addon.t("nobody")) end
  withdraw_pick = view.pick({
    kind = PICKS[order],
    preview = function(target) return preview(order, target) end,
    on_cancel = stop,
    on_pick = function(target)
      stop()
      actions.give(request_for(order, target))
    end,
  })
  aimed = order
end

---The order whose target is being asked for.
---@return string?
function aiming.order() return aimed end

local function bind(order, key)
  local function toggle() aiming.toggle(order) end
  input.action({ id = order, title = addon.t(order .. ".action"), keys = { key }, on_press = toggle })
end

bind("move", "z")
bind("attack", "shift+z")

return aiming
