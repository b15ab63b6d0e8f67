-- The orders in a person's menu. Each selects them, so that the bar goes on from there.
local actions = require("giving.actions")
local addon = require("steading.addon")
local aiming = require("giving.aiming")
local check = require("steading.check")
local company = require("giving.company")
local kit = require("standard.kit")
local view = require("steading.view")

local function refusal_of(_, rejection) return rejection and rejection.message end

---@param props { person: integer }
return function(props)
  local people = company.own({ props.person })
  if #people == 0 then return nil end

  local function item(words, icon, refusal, act)
    local function on_click()
      view.select(people)
      act()
    end
    local tooltip = addon.t(words .. ".tooltip")
    return kit.menu_item({
      icon = icon,
      text = addon.t(words),
      tooltip = tooltip,
      refusal = refusal,
      on_click = on_click,
    })
  end

  local unfit = refusal_of(check.control.take({ people = people }))
  return {
    company.is_controlled(people) and item("release", "control", nil, actions.toggle_control)
      or item("take", "control", unfit, actions.toggle_control),
    item("move", "flag", unfit, function() aiming.toggle("move") end),
    check.orders.cancel({ people = people }) and item("cancel", "ban", nil, actions.cancel) or nil,
  }
end
