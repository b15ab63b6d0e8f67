-- Names that float in the world: over what is hovered or selected, and over settlements seen from afar.
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- Further out than this zoom, people are too small to tell a place by.
local FAR = 0.35

local tags = {}

local function tag(name, style)
  return ui.panel({ style = "tag", padding_x = 8, padding_y = 2, ui.text({ text = name, style = style, lines = 1 }) })
end

local function thing_tag(id, style)
  local thing = id and query.things.get({ id = id })
  if not thing or thing.kind == "settlement" then return nil end
  local entity = thing.kind == "household" and query.households.get({ id = id }).home or id
  return ui.anchor({ key = id, entity = entity, tag(thing.name, style) })
end

---The view that names the selected thing and the hovered one.
function tags.things()
  local selected, hovered = view.selection()[1], view.hovered()
  return { thing_tag(selected, "strong"), hovered ~= selected and thing_tag(hovered, "body") }
end

---The view that names settlements while the camera is far out.
function tags.settlements()
  if view.camera().zoom > FAR then return nil end
  return kit.map(query.settlements.list({ settlement = "all", limit = 200 }).items, function(settlement)
    local style = settlement.players and "title" or "heading"
    return ui.anchor({ key = settlement.id, x = settlement.x, y = settlement.y, tag(settlement.name, style) })
  end)
end

return tags
