-- The bar for whoever an order would go to: their faces, and what they can be told.
local actions = require("giving.actions")
local addon = require("steading.addon")
local aiming = require("giving.aiming")
local check = require("steading.check")
local company = require("giving.company")
local faces = require("giving.faces")
local groups = require("giving.groups")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function refusal_of(_, rejection) return rejection and rejection.message end

-- The locale gives `<words>` and `<words>.tooltip`, where `words` is the action's id unless given.
local function button(options)
  local words = options.words or options.action
  return ui.button({
    key = options.action,
    icon = options.icon,
    text = not kit.is_narrow() and addon.t(words),
    label = addon.t(words),
    tooltip = kit.with_key(options.refusal or addon.t(words .. ".tooltip"), options.action),
    disabled = options.refusal ~= nil,
    selected = aiming.order() == options.action,
    padding_x = 6,
    padding_y = 3,
    gap = 4,
    on_click = options.on_click,
  })
end

local function buttons(people)
  local able = company.able(people)
  local is_controlled = company.is_controlled(able)
  local unfit = refusal_of(check.control.take({ people = { able[1] } }))
  return {
    button({
      action = "control",
      words = is_controlled and "release" or "take",
      icon = "control",
      refusal = not is_controlled and refusal_of(check.control.take({ people = able })) or nil,
      on_click = actions.toggle_control,
    }),
    button({ action = "move", icon = "flag", refusal = unfit, on_click = function() aiming.toggle("move") end }),
    button({ action = "attack", icon = "spear", refusal = unfit, on_click = function() aiming.toggle("attack") end }),
    button({
      action = "fall_back",
      icon = "retreat",
      refusal = refusal_of(check.orders.give({ people = able, order = "retreat" })),
      on_click = actions.fall_back,
    }),
    button({
      action = "cancel",
      icon = "ban",
      refusal = not check.orders.cancel({ people = people }) and addon.t("cancel.none") or nil,
      on_click = actions.cancel,
    }),
  }
end

return function()
  local people = company.present()
  if #people == 0 then return nil end
  local is_several, aimed = #people > 1, aiming.order()
  return ui.panel({
    style = "wood",
    padding_x = 6,
    padding_y = 4,
    gap = 3,
    is_several and ui.row({ gap = 8, justify = "between", wrap = true, faces(people), groups.buttons() }),
    ui.row({ gap = 4, justify = "center", wrap = true, not is_several and faces(people), buttons(people) }),
    aimed and ui.text({ text = addon.t(aimed .. ".instruction"), style = "small", align = "center" }),
  })
end
