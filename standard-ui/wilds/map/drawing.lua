-- Everything that the world map shows over the land, as shapes.
local geometry = require("geometry")
local kit = require("standard.kit")
local known = require("known")
local marks = require("map.marks")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

-- In pixels.
local NAME_PADDING, NAME_HEIGHT = 5, 18
-- Where a name may go, in lines below its middle. It takes the first that is free.
local NAME_LINES = { 0, 1, -1 }
local FADED = 0.6
-- These are fixed, since the land does not change with the theme.
local REGION_NAME, TOWN_NAME, ROAD = "#fff6dc", "#ffd257", "#d9b382"

local function alpha_of(place) return place.knowledge == "seen" and 1 or FADED end

-- A sheet gathers shapes, and remembers which room they have taken.
local function new_sheet(frame, side)
  return { frame = frame, pixel = frame.span / side, take = geometry.room(), shapes = {} }
end

local function add(sheet, shape) sheet.shapes[#sheet.shapes + 1] = shape end

local function is_inside(frame, at, width, height)
  return math.abs(at.x - frame.x) * 2 + width <= frame.span and math.abs(at.y - frame.y) * 2 + height <= frame.span
end

local function add_mark(sheet, kind, at, alpha)
  if not is_inside(sheet.frame, at, 0, 0) then return end
  sheet.take(at, marks.SIZE * sheet.pixel, marks.SIZE * sheet.pixel)
  add(sheet, marks.shape(kind, at, sheet.pixel, alpha))
end

local function add_name(sheet, place, is_fresh, color)
  local style = is_fresh and "label" or "small"
  local width = (ui.measure(place.name, { style = style }).width + 2 * NAME_PADDING) * sheet.pixel
  local height, alpha = NAME_HEIGHT * sheet.pixel, is_fresh and 1 or FADED
  for _, line in ipairs(NAME_LINES) do
    local at = { x = place.x, y = place.y + line * height }
    if is_inside(sheet.frame, at, width, height) and sheet.take(at, width, height) then
      add(sheet, {
        kind = "rect",
        x = at.x - width / 2,
        y = at.y - height / 2,
        width = width,
        height = height,
        radius = height / 4,
        fill = pieces.OUTLINE,
        alpha = alpha * 0.7,
      })
      add(sheet, {
        kind = "text",
        x = at.x,
        y = at.y,
        text = place.name,
        style = style,
        color = color,
        align = "center",
        alpha = math.sqrt(alpha),
      })
      return
    end
  end
end

-- Fresh knowledge has the first choice of room.
local function add_names(sheet, regions)
  for _, is_fresh in ipairs({ true, false }) do
    for _, region in ipairs(regions) do
      if (region.knowledge == "seen") == is_fresh then add_name(sheet, region, is_fresh, REGION_NAME) end
    end
  end
end

local function add_road(sheet, town)
  local start = assert(query.things.get({ id = town.link }))
  local points = { { x = start.x, y = start.y } }
  for index = 1, #town.road, 2 do
    table.insert(points, { x = town.road[index], y = town.road[index + 1] })
  end
  add(sheet, { kind = "line", points = points, stroke = pieces.OUTLINE, stroke_width = 4, alpha = FADED })
  add(sheet, { kind = "line", points = points, stroke = ROAD, stroke_width = 2 })
end

-- A party's own position is where it is bound, and its mark goes with someone who is on their feet.
local function whereabouts(party)
  local guide
  for _, member in ipairs(party.members) do
    local is_walking = member.now and not member.now.lost
    if is_walking and (not guide or member.id == party.leader) then guide = member.id end
  end
  return guide and query.things.get({ id = guide })
end

---@param frame wilds.Frame
---@param side number The map's, in pixels.
---@param chosen? { id: integer?, x: number, y: number } Gets a ring, or a bolder line.
---@return steading.Shape[]
return function(frame, side, chosen)
  local sheet, ringed = new_sheet(frame, side), chosen
  local towns = known.landmarks(query.towns.list)
  for _, town in ipairs(towns) do
    add_road(sheet, town)
  end
  for _, route in ipairs(kit.all(query.routes.list)) do
    local is_chosen = chosen and chosen.id == route.id
    if is_chosen then ringed = nil end
    pieces.add_way(sheet.shapes, route.points, route.risk, is_chosen and 5 or 2)
  end
  local home = known.home()
  add_mark(sheet, "home", home)
  add_name(sheet, home, true, TOWN_NAME)
  for _, town in ipairs(towns) do
    add_mark(sheet, "town", town)
    add_name(sheet, town, true, TOWN_NAME)
  end
  for _, site in ipairs(kit.all(query.sites.list)) do
    add_mark(sheet, "site", site, alpha_of(site))
  end
  if ringed then marks.add_ring(sheet.shapes, ringed, sheet.pixel) end
  add_names(sheet, kit.all(query.regions.list))

  -- These come and go, so they are drawn over the names and do not push them about.
  for _, party in ipairs(query.parties.list({ out = true }).items) do
    local at = whereabouts(party)
    if at then add_mark(sheet, "party", at) end
  end
  for _, incident in ipairs(query.incidents.list({ open = true }).items) do
    if incident.x then add_mark(sheet, "incident", incident) end
  end
  return sheet.shapes
end
