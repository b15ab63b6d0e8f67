-- What is drawn on the land itself: the names of known places, and the selected route.
local geometry = require("geometry")
local kit = require("standard.kit")
local known = require("known")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels, at a zoom of 1.
local TILE = 32
-- In pixels. `BESIDE_NAME` is room for an icon.
local BESIDE_NAME, TAG_PADDING, TAG_HEIGHT = 24, 8, 30
-- In tiles. A site's name floats this far north of it, and no region's name floats this near the green.
local ABOVE_SITE, VILLAGE_RADIUS = 1.5, 30

local world = {}

local function tag(place, y, children)
  local panel = ui.panel({ style = "tag", padding_x = TAG_PADDING, padding_y = 2, ui.row({ gap = 4, children }) })
  return ui.anchor({ key = place.id, x = place.x, y = y, panel })
end

local function site_tag(site)
  local icon = ui.icon({ name = site.icon, size = 16, color = "accent" })
  return tag(site, site.y - ABOVE_SITE, { icon, ui.text({ text = site.name, lines = 1 }) })
end

local function region_tag(region)
  return tag(region, region.y, ui.text({ text = region.name, style = "quote", lines = 1 }))
end

---The view that names the known sites and regions on screen. Where two names would touch, a site's wins.
function world.names()
  local camera, screen, home = view.camera(), view.size(), known.home()
  local scale, take = TILE * camera.zoom, geometry.room()
  local selected, hovered = view.selection()[1], view.hovered()

  local function has_room(place)
    local at = { x = (place.x - camera.x) * scale, y = (place.y - camera.y) * scale }
    if math.abs(at.x) * 2 > screen.width or math.abs(at.y) * 2 > screen.height then return false end
    return take(at, ui.measure(place.name, { style = "strong" }).width + BESIDE_NAME + 2 * TAG_PADDING, TAG_HEIGHT)
  end

  -- The frame names a site that is selected or hovered.
  local function is_untagged(site) return site.id ~= selected and site.id ~= hovered end

  -- The frame names the settlements.
  has_room(home)
  for _, town in ipairs(known.landmarks(query.towns.list)) do
    has_room(town)
  end
  return {
    kit.map(
      known.landmarks(query.sites.list),
      function(site) return has_room(site) and is_untagged(site) and site_tag(site) end
    ),
    kit.map(
      known.landmarks(query.regions.list),
      function(region)
        return geometry.distance(region, home) > VILLAGE_RADIUS and has_room(region) and region_tag(region)
      end
    ),
  }
end

---The view that draws a route while it is selected.
function world.route()
  local id = view.selection()[1]
  local route = id and query.routes.get({ id = id })
  if not route then return nil end
  return ui.shapes({ label = route.name, shapes = pieces.add_way({}, route.points, route.risk, 4) })
end

return world
