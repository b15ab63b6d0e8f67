-- What the player can do with the present company, by right click, by key or from the bar.
local addon = require("steading.addon")
local command = require("steading.command")
local company = require("giving.company")
local events = require("steading.events")
local feedback = require("giving.feedback")
local input = require("steading.input")

local actions = {}

local function able() return company.able(company.present()) end

---Gives the present company an order, and shows how it was taken.
---@param request table The arguments of `orders.give`, apart from `people`.
function actions.give(request)
  request.people = able()
  local given, rejection = command.orders.give(request)
  if given then return feedback.accept(given) end
  if rejection then feedback.refuse(rejection.message, request.x and request) end
end

---Takes the present company under control, or lets it go if it is so already.
function actions.toggle_control()
  local people = able()
  local change = company.is_controlled(people) and command.control.release or command.control.take
  feedback.report(change({ people = people }))
end

---Sends the present company home at a run.
function actions.fall_back() actions.give({ order = "retreat" }) end

---Calls off all that the player has told the present company.
function actions.cancel() feedback.report(command.orders.cancel({ people = company.present() })) end

events.on("view.right_clicked", function(click)
  if #company.present() == 0 then return end
  actions.give({ target = click.id, x = click.x, y = click.y, queue = click.shift, crisis = click.ctrl })
end)

input.action({ id = "control", title = addon.t("control.action"), keys = { "r" }, on_press = actions.toggle_control })
input.action({ id = "fall_back", title = addon.t("fall_back"), keys = { "x" }, on_press = actions.fall_back })
input.action({ id = "cancel", title = addon.t("cancel"), keys = { "shift+x" }, on_press = actions.cancel })

return actions
