-- Says that the settlement has ended and how, and holds what there is still to do.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local time = require("steading.time")
local ui = require("steading.ui")
local view = require("steading.view")

local WIDEST, MARGINS = 460, 32

-- An empty world that ran on would only push the last days of the living out of the autosaves.
events.on("settlement.abandoned", function(event)
  if event.settlement == query.settlements.list({ limit = 1 }).items[1].id then time.set_speed(0) end
end)
if kit.has_ended() then time.set_speed(0) end

-- The last death or leaving is the first cause of the end.
local function last_words()
  local ending = query.history.list({ kind = "settlement.abandoned", limit = 1 }).items[1]
  local cause = ending and ending.causes[1] and query.history.get({ id = ending.causes[1] })
  return ending and { cause and kit.linked_text(cause.parts), kit.linked_text(ending.parts) }
end

return function()
  local settlement = query.settlements.list({ limit = 1 }).items[1]
  if not settlement.ended then return nil end
  return ui.panel({
    width = math.min(WIDEST, view.size().width - 2 * kit.side_width() - MARGINS),
    padding = 14,
    gap = 8,
    live = true,
    ui.text({ text = addon.t("ending.title", settlement), style = "title", align = "center" }),
    last_words(),
    ui.slot({ name = "hud.ending", gap = 6 }),
  })
end
