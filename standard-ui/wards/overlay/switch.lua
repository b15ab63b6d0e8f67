-- Whether the overlay of wards is on, and which town it lies over.
local addon = require("steading.addon")
local choice = require("choice")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- In tiles, from the middle of the screen to the middle of a town.
local REACH = 120
-- From this far out, the whole of a town is in sight.
local TOWN_ZOOM = 0.2

local state = addon.state("overlay", { is_on = false })

local overlay = {}

---@return boolean
function overlay.is_on() return state.is_on end

---Switches it on, and brings the camera to a town.
---@param town integer
function overlay.show(town)
  local middle = assert(query.things.get({ id = town }))
  state.is_on = true
  view.follow(nil)
  view.look_at({ x = middle.x, y = middle.y, zoom = TOWN_ZOOM })
end

---Leaves the land bare again.
function overlay.hide() state.is_on = false end

---The town that is nearest to the camera, if any is near.
---@return wards.Town?
function overlay.town_in_view()
  local camera = view.camera()
  local nearest, least = nil, REACH
  for _, town in ipairs(choice.towns()) do
    local distance = math.sqrt((town.x - camera.x) ^ 2 + (town.y - camera.y) ^ 2)
    if distance < least then
      nearest, least = town, distance
    end
  end
  return nearest
end

---The view over the world. It reruns as the camera moves, so the drawing is left to a slot, which does not.
function overlay.map()
  local town = state.is_on and overlay.town_in_view()
  return town and ui.slot({ name = "wards.overlay", props = { town = town.id, measure = choice.measure() } })
end

return overlay
