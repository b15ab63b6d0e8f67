-- Marks where the active quests lead, on the land and on the world map, for players who want them.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- These are fixed, since the land does not change with the theme.
local GOLD, OUTLINE = "#ffd257", "#2a1c10"
-- A waypoint floats over a person, in tiles, and over the name tag that they may have, in pixels.
local HEAD_HEIGHT, NAME_HEIGHT = 1.5, 28
-- The corners of a map's pin, in pixels from its point.
local PIN = { { 0, 0 }, { -7, -13 }, { -4, -19 }, { 4, -19 }, { 7, -13 } }

local is_wanted = addon.setting({
  id = "waypoints",
  title = addon.t("waypoints"),
  description = addon.t("waypoints.description"),
  type = "boolean",
  default = false,
})

local waypoints = {}

local function for_each_lead(draw)
  local drawn = {}
  for _, quest in ipairs(query.quests.list({ active = true }).items) do
    for _, lead in ipairs(quest.leads) do
      table.insert(drawn, draw(lead, quest))
    end
  end
  return drawn
end

-- It is held over a tile, so that it shows for someone who is indoors too.
local function marker(lead, quest)
  return ui.anchor({
    x = lead.x,
    y = lead.y - HEAD_HEIGHT,
    ui.panel({
      style = "tag",
      padding_x = 8,
      padding_y = 2,
      tooltip = quest.name,
      ui.row({
        gap = 4,
        ui.icon({ name = quest.icon, size = 16, color = "accent" }),
        ui.text({ text = lead.text, lines = 1 }),
      }),
    }),
    ui.column({ height = NAME_HEIGHT }),
  })
end

---The view of the marks on the land.
function waypoints.in_world() return is_wanted() and for_each_lead(marker) end

---The view of the pins on the world map. One that lies beyond the map keeps to its edge, to point the way.
---@param map { x: number, y: number, span: number, side: number }
function waypoints.on_map(map)
  if not is_wanted() then return nil end
  local function pixel(tiles) return math.min(math.max((tiles / map.span + 0.5) * map.side, 20), map.side - 8) end
  local function pin(lead)
    local x, y = pixel(lead.x - map.x), pixel(lead.y - map.y)
    local points = kit.map(PIN, function(corner) return { x = x + corner[1], y = y + corner[2] } end)
    return { kind = "polygon", points = points, fill = GOLD, stroke = OUTLINE }
  end
  return ui.canvas({
    width = map.side,
    height = map.side,
    label = addon.t("waypoints.map"),
    shapes = for_each_lead(pin),
  })
end

return waypoints
