-- What is drawn on the land.
local kit = require("standard.kit")
local places = require("places")
local ui = require("steading.ui")

local CHALK = "#fff3d0"

local overlay = {}

-- A tile's middle is at its whole coordinates, so its edge lies half a tile away.
local function outline(area)
  local left, top = area.x - 0.5, area.y - 0.5
  return { kind = "rect", x = left, y = top, width = area.width, height = area.height, radius = 0.4, stroke = CHALK }
end

local function signpost(place)
  if not place.name:find("%S") then return nil end
  local middle = places.middle(place)
  return ui.anchor({
    key = place.number,
    x = middle.x,
    y = middle.y,
    ui.panel({
      style = "tag",
      padding_x = 8,
      padding_y = 2,
      max_width = 240,
      ui.text({ text = place.name, style = "story", lines = 1 }),
    }),
  })
end

---The view of every named place.
---@return steading.Children
function overlay.places()
  return { ui.shapes({ shapes = kit.map(places.all(), outline) }), kit.map(places.all(), signpost) }
end

---The view of an area while it is being dragged out.
---@param area place_names.Area
---@return steading.Widget
function overlay.preview(area)
  local wash = outline(area)
  wash.fill, wash.alpha = CHALK, 0.3
  return ui.shapes({ shapes = { wash, outline(area) } })
end

return overlay
