-- The marks on a map. The legend draws the same ones on a canvas.
local pieces = require("pieces")

-- Each is a polygon's corners, in pixels from its middle.
local DIAMOND = { { 0, -6 }, { 6, 0 }, { 0, 6 }, { -6, 0 } }
local MARKS = {
  home = { fill = "#fff6dc", corners = { { 0, -7 }, { 6, -1 }, { 6, 5 }, { -6, 5 }, { -6, -1 } } },
  town = {
    fill = "#f2c9a0",
    corners = { { -7, 6 }, { -7, -2 }, { -4, -5 }, { -1, -2 }, { -1, -4 }, { 3, -9 }, { 7, -4 }, { 7, 6 } },
  },
  site = { fill = "#e9b44c", corners = DIAMOND },
  party = { fill = "#94d0ff", corners = { { -4, 7 }, { -4, -7 }, { 8, -3 }, { -1, 1 }, { -1, 7 } } },
  incident = { fill = "#f0503c", corners = { { 0, -7 }, { 7, 6 }, { -7, 6 } } },
}
local RING_RADIUS = 10

local marks = { SIZE = 14 }

---@param kind "home"|"town"|"site"|"party"|"incident"
---@param at wilds.Point
---@param pixel number How many tiles a pixel covers, so that the mark is as large at any zoom.
---@param alpha? number
---@return steading.Shape
function marks.shape(kind, at, pixel, alpha)
  local points = {}
  for index, corner in ipairs(MARKS[kind].corners) do
    points[index] = { x = at.x + corner[1] * pixel, y = at.y + corner[2] * pixel }
  end
  return {
    kind = "polygon",
    points = points,
    fill = MARKS[kind].fill,
    stroke = pieces.OUTLINE,
    stroke_width = 1.5,
    alpha = alpha,
  }
end

---Adds the ring that marks what is chosen to a list of shapes.
---@param shapes steading.Shape[]
---@param at wilds.Point
---@param pixel number
function marks.add_ring(shapes, at, pixel)
  local function ring(color, width)
    return { kind = "circle", x = at.x, y = at.y, radius = RING_RADIUS * pixel, stroke = color, stroke_width = width }
  end
  shapes[#shapes + 1] = ring(pieces.OUTLINE, 5)
  shapes[#shapes + 1] = ring("#fff6dc", 2)
end

return marks
