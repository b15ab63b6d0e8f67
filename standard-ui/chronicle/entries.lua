-- One line of the chronicle. The greater the event, the louder it is set.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local LOOKS = {
  ambient = { style = "story", color = "muted" },
  surfaced = { style = "story" },
  foreground = { style = "strong" },
}

local entries = {}

---@param event steading.Event
---@return steading.Widget
function entries.row(event)
  local is_narrow, look = kit.is_narrow(), LOOKS[event.tier]
  local stamp = is_narrow and event.time or addon.t("stamp", { day = event.day, time = event.time })
  return ui.row({
    key = event.id,
    gap = 6,
    min_height = 26,
    ui.text({ text = stamp, style = "small", min_width = is_narrow and 34 or 84, lines = 1, tooltip = event.when }),
    kit.event_mark(event.kind),
    kit.linked_text(event.parts, { style = look.style, color = look.color, grow = 1 }),
    ui.slot({ name = "chronicle.entry", props = { event = event.id }, gap = 4 }),
  })
end

---A line that stands apart from the order of time.
---@param event steading.Event
---@return steading.Widget
function entries.headline(event)
  return ui.panel({ key = "headline", style = "inset", padding = 0, tooltip = addon.t("headline"), entries.row(event) })
end

return entries
