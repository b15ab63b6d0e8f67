-- What is on screen. An overlay reads nothing else, so it costs the same in a world of any size.
local kit = require("standard.kit")
local query = require("steading.query")
local view = require("steading.view")

-- With more things in sight than this, or from further out, tags would only cover each other.
local MOST_THINGS, FURTHEST_ZOOM = 500, 0.4

local screen = {}

-- By id. A thing never changes its kind, and asking again would rerun the overlay at every step that anyone takes.
local kinds = {}

local function kind_of(id)
  kinds[id] = kinds[id] or query.things.get({ id = id }).kind
  return kinds[id]
end

---Whether the camera is too far out for tags.
---@return boolean
function screen.is_crowded() return view.camera().zoom < FURTHEST_ZOOM or #view.visible() > MOST_THINGS end

---Calls a function for each thing of one kind that is on screen, and lists what it returns.
---@param kind string As `query.things.get` names it.
---@param draw fun(id: integer): any
---@return any[]
function screen.each(kind, draw)
  if screen.is_crowded() then return {} end
  return kit.map(view.visible(), function(id) return kind_of(id) == kind and draw(id) end)
end

return screen
