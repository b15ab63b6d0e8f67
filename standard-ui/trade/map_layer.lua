-- Closed roads and outposts, drawn over the world map.
local addon = require("steading.addon")
local markets = require("markets.known")
local query = require("steading.query")
local ui = require("steading.ui")

-- These are fixed, since the land does not change with the theme.
local CLOSED, OUTPOST, OUTLINE = "#e2523c", "#ffd257", "#2a1c10"
-- In pixels.
local NAME_PADDING, NAME_HEIGHT, MARK_RADIUS = 5, 18, 5

local function add_name(shapes, text, x, y, color)
  local width = ui.measure(text, { style = "label" }).width + 2 * NAME_PADDING
  table.insert(shapes, {
    kind = "rect",
    x = x - width / 2,
    y = y - NAME_HEIGHT / 2,
    width = width,
    height = NAME_HEIGHT,
    radius = 4,
    fill = OUTLINE,
    alpha = 0.7,
  })
  table.insert(shapes, { kind = "text", x = x, y = y, text = text, style = "label", color = color, align = "center" })
end

local function add_outpost(shapes, outpost, to_pixels)
  local at = to_pixels(outpost.x, outpost.y)
  table.insert(shapes, { kind = "circle", x = at.x, y = at.y, radius = MARK_RADIUS, fill = OUTPOST, stroke = OUTLINE })
  add_name(shapes, outpost.name, at.x, at.y + NAME_HEIGHT, OUTPOST)
end

-- Both of a road's ends list it, but its course is kept by the town that it was built to reach.
local function add_closed_road(shapes, market, road, to_pixels)
  local town = query.towns.get({ id = market.id })
  if not town or town.link ~= road.to then return end
  local start = assert(query.things.get({ id = town.link }))
  local points = { to_pixels(start.x, start.y) }
  for index = 1, #town.road, 2 do
    table.insert(points, to_pixels(town.road[index], town.road[index + 1]))
  end
  table.insert(shapes, { kind = "line", points = points, stroke = CLOSED, stroke_width = 3 })
  local middle = points[(#points + 1) // 2]
  add_name(shapes, addon.t("map.closed"), middle.x, middle.y, "#ffffff")
end

---@param map { x: number, y: number, span: number, side: number }
return function(map)
  local function to_pixels(x, y)
    return { x = ((x - map.x) / map.span + 0.5) * map.side, y = ((y - map.y) / map.span + 0.5) * map.side }
  end
  local shapes = {}
  for _, market in ipairs(markets.all()) do
    if market.kind == "outpost" then add_outpost(shapes, market, to_pixels) end
    for _, road in ipairs(market.roads) do
      if road.closed then add_closed_road(shapes, market, road, to_pixels) end
    end
  end
  return #shapes > 0 and ui.canvas({ width = map.side, height = map.side, label = addon.t("map"), shapes = shapes })
end
