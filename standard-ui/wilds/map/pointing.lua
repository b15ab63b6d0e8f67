-- What a click on a map means.
local geometry = require("geometry")
local known = require("known")
local query = require("steading.query")

-- How near a click must be, in pixels.
local SITE_REACH, ROUTE_REACH, NAME_REACH = 12, 6, 28

local function nearest(list, reach, distance_to)
  local found
  for _, place in ipairs(known.landmarks(list)) do
    local distance = distance_to(place)
    if distance <= reach then
      found, reach = place.id, distance
    end
  end
  return found
end

---@param tile wilds.Point
---@param pixel number How many tiles a pixel covers.
---@return integer? id Of a town, a site, a route or a region. Nil for unseen ground.
return function(tile, pixel)
  local function to_place(place) return geometry.distance(tile, place) end
  local function to_route(route) return geometry.distance_to_way(tile, query.routes.get({ id = route.id }).points) end
  local land = query.land.at({ x = tile.x, y = tile.y })
  return nearest(query.towns.list, SITE_REACH * pixel, to_place)
    or nearest(query.sites.list, SITE_REACH * pixel, to_place)
    or nearest(query.routes.list, ROUTE_REACH * pixel, to_route)
    or land.knowledge ~= "unseen" and land.region
    or nearest(query.regions.list, NAME_REACH * pixel, to_place)
end
