-- The charter's nearest goal, kept in sight on one line at the side of the screen.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. On a screen that is shorter than this, an inspector needs the whole side.
local ROOM_FOR_BOTH = 1300

local is_wanted = addon.setting({
  id = "next_goal",
  title = addon.t("next_goal"),
  description = addon.t("next_goal.description"),
  type = "boolean",
  default = true,
})

return function()
  local is_in_the_way = view.size().height < ROOM_FOR_BOTH and #view.selection() > 0
  local goal = is_wanted() and not is_in_the_way and not kit.has_ended() and query.charter.next({})
  if not goal then return nil end
  local advice = goal.steps[1] and "\n" .. goal.steps[1].text or ""
  return ui.panel({
    padding = 3,
    ui.button({
      style = "quiet",
      justify = "start",
      padding_x = 4,
      padding_y = 2,
      gap = 6,
      label = addon.t("next_goal.open", goal),
      tooltip = goal.asks.text .. advice,
      on_click = function() kit.open_window("goals") end,
      ui.icon({ name = "crown", size = 20, color = "accent" }),
      ui.column({
        grow = 1,
        kit.meter({
          name = goal.name,
          value = goal.progress,
          reading = goal.amount > 1 and addon.t("count", goal) or nil,
        }),
      }),
    }),
  })
end
