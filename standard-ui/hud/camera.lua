-- Keys that pan and zoom the camera, and bring it home.
local addon = require("steading.addon")
local input = require("steading.input")
local query = require("steading.query")
local view = require("steading.view")

local ZOOM_STEP = 1.4

local DIRECTIONS = {
  { id = "north", keys = { "w", "up" }, x = 0, y = -1 },
  { id = "west", keys = { "a", "left" }, x = -1, y = 0 },
  { id = "south", keys = { "s", "down" }, x = 0, y = 1 },
  { id = "east", keys = { "d", "right" }, x = 1, y = 0 },
}

local camera = {}
local held = {}

local function hold(direction, is_held)
  held[direction] = is_held or nil
  local sum = { x = 0, y = 0 }
  for each in pairs(held) do
    sum.x, sum.y = sum.x + each.x, sum.y + each.y
  end
  view.pan(sum)
end

local function zoom_by(factor) view.look_at({ zoom = view.camera().zoom * factor }) end

---Brings the camera back to the player's settlement.
function camera.go_home() view.look_at(query.settlements.list({ limit = 1 }).items[1]) end

local function bind(id, keys, on_press)
  input.action({ id = id, title = addon.t("camera." .. id), keys = keys, on_press = on_press })
end

for _, direction in ipairs(DIRECTIONS) do
  input.action({
    id = direction.id,
    title = addon.t("camera." .. direction.id),
    keys = direction.keys,
    by_position = true,
    on_press = function() hold(direction, true) end,
    on_release = function() hold(direction, false) end,
  })
end
bind("zoom_in", { "plus", "=" }, function() zoom_by(ZOOM_STEP) end)
bind("zoom_out", { "-" }, function() zoom_by(1 / ZOOM_STEP) end)
bind("home", { "home", "h" }, camera.go_home)

return camera
