-- The path of everyone who is walking, and the spots that each of them goes around.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local ui = require("steading.ui")

local LOCAL, OVERLAND, SHUNNED = "#6fd8f0", "#f7e06a", "#f0503c"
-- In tiles.
local END_RADIUS = 0.25

local function corner(point) return { x = point.x, y = point.y } end

local function add_walk(shapes, walk)
  local color, points = walk.overland and OVERLAND or LOCAL, kit.map(walk.points, corner)
  if #points < 2 then return end
  local last = points[#points]
  shapes[#shapes + 1] = { kind = "line", points = points, stroke = color }
  shapes[#shapes + 1] = { kind = "circle", x = last.x, y = last.y, radius = END_RADIUS, fill = color }
  for _, spot in ipairs(walk.shunned) do
    shapes[#shapes + 1] =
      { kind = "circle", x = spot.x, y = spot.y, radius = spot.radius, fill = SHUNNED, alpha = 0.2 }
    shapes[#shapes + 1] = { kind = "line", points = { points[1], corner(spot) }, stroke = SHUNNED, stroke_width = 1 }
  end
end

return function()
  local shapes = {}
  for _, walk in ipairs(kit.all(dev.paths)) do
    add_walk(shapes, walk)
  end
  return ui.shapes({ label = addon.t("paths"), shapes = shapes })
end
