-- The icon that marks each kind of event.
local addon = require("steading.addon")
local query = require("steading.query")
local ui = require("steading.ui")

local function mark_of(event)
  if event.icon and event.color then return event end
  return addon.in_world() and query.history.mark({ kind = event.kind }) or { icon = "quill", color = "accent" }
end

---The icon for a kind of event, in its colour.
---@param kind string|{ kind: string, icon: string? } An event, or its kind.
---@param size? number In pixels. 16 unless given.
---@return steading.Widget
---@usage return kit.event_mark(query.history.list({}).items[1])
local function event_mark(kind, size)
  local event = type(kind) == "table" and kind or { kind = kind }
  local mark = mark_of(event)
  return ui.icon({ name = event.icon or mark.icon, color = mark.color, size = size or 16 })
end

return event_mark
