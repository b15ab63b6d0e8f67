-- The way there, on a small map. A click on it chooses another destination.
local addon = require("steading.addon")
local destination = require("planner.destination")
local draft = require("planner.draft")
local geometry = require("geometry")
local known = require("known")
local marks = require("map.marks")
local pieces = require("pieces")
local pointing = require("map.pointing")
local query = require("steading.query")
local ui = require("steading.ui")

-- In tiles.
local LEAST_SPAN = 160
-- How much more than the way itself the map shows.
local MARGIN = 1.35

-- A region would lead to its middle, and a click means this very spot.
local function choose(tile, pixel)
  local id = pointing(tile, pixel)
  local is_spot = not id or query.regions.get({ id = id })
  draft.set_destination(is_spot and destination.at(tile) or destination.of(id --[[@as integer]]))
end

---@param width number In pixels. It is wider than it is tall.
---@param height number
---@return steading.Widget
return function(width, height)
  local forecast, home = draft.plan().forecast, known.home()
  local points = forecast and forecast.points[1] and forecast.points or { home }
  local box = geometry.bounds(points)
  local span = math.max(LEAST_SPAN, MARGIN * box.width, MARGIN * box.height * width / height)
  local pixel = span / width

  local shapes = forecast and pieces.add_way({}, points, forecast.risk, 3) or {}
  shapes[#shapes + 1] = marks.shape("home", home, pixel)
  for _, site in ipairs(known.landmarks(query.sites.list)) do
    if geometry.distance(site, box) < span then shapes[#shapes + 1] = marks.shape("site", site, pixel) end
  end
  if forecast then marks.add_ring(shapes, points[#points], pixel) end

  return ui.map({
    label = addon.t("way"),
    tooltip = addon.t("way.tooltip"),
    width = width,
    height = height,
    x = box.x,
    y = box.y,
    span = span,
    shapes = shapes,
    on_click = function(x, y) choose({ x = x, y = y }, pixel) end,
  })
end
