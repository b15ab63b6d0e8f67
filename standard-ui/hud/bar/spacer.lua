-- The gap in the middle of the bar, which says so when the world cannot keep the chosen speed.
local addon = require("steading.addon")
local time = require("steading.time")
local ui = require("steading.ui")

-- From this speed up, a fraction would only flicker.
local WHOLE_FROM = 3

local function shortfall()
  local kept = time.shortfall()
  if not kept then return nil end
  local speeds = { kept = kept >= WHOLE_FROM and math.floor(kept) or kept, chosen = time.speed() }
  return ui.column({
    tooltip = addon.t("shortfall.tooltip", speeds),
    ui.text({ text = addon.t("shortfall"), style = "small", lines = 1 }),
    ui.text({ text = addon.t("shortfall.speed", speeds), style = "small", color = "warning", lines = 1 }),
  })
end

-- Starting from no width, it takes only the room that is left over, so its words never move or wrap the bar.
return function() return ui.row({ width = 0, grow = 1, shortfall() }) end
