-- Which square of the world the map shows.
local addon = require("steading.addon")
local known = require("known")
local query = require("steading.query")

-- In tiles, from side to side. Each step out doubles it, until the whole world shows.
local NEAREST_SPAN, FIRST_SPAN = 128, 512
-- The part of the map that one step of panning moves it by.
local STRIDE = 1 / 3

-- `x` and `y` are nil while it is centred on home.
local state = addon.state("frame", { span = FIRST_SPAN })

---@class wilds.Frame
---@field x number The tile at its middle.
---@field y number
---@field span number In tiles.

local frame = { NEAREST_SPAN = NEAREST_SPAN }

local function world_size() return query.land.at({ x = 0, y = 0 }).world_size end

local function within_world(x, y)
  local size = world_size()
  local span = math.min(state.span, size)
  local function clamp(middle) return math.min(math.max(middle, span / 2), size - span / 2) end
  return { x = clamp(x), y = clamp(y), span = span }
end

---What the map shows, which is never beyond the edge of the world.
---@return wilds.Frame
function frame.shown()
  local middle = state.x and state or known.home()
  return within_world(middle.x, middle.y)
end

---@param point wilds.Point
function frame.centre_on(point)
  state.x, state.y = point.x, point.y
end

---Takes what the map's `on_move` gives.
---@param x number
---@param y number
---@param span integer
function frame.move(x, y, span)
  state.x, state.y, state.span = x, y, span
end

---Goes back to the country around the settlement.
function frame.go_home()
  state.x, state.y, state.span = nil, nil, FIRST_SPAN
end

local function panned(direction)
  local shown = frame.shown()
  return within_world(shown.x + direction.x * shown.span * STRIDE, shown.y + direction.y * shown.span * STRIDE)
end

---@param direction wilds.Point
---@return boolean
function frame.can_pan(direction)
  local from, to = frame.shown(), panned(direction)
  return from.x ~= to.x or from.y ~= to.y
end

---@param direction wilds.Point Each of its `x` and `y` is -1, 0 or 1.
function frame.pan(direction) frame.centre_on(panned(direction)) end

---@param factor number
---@return boolean
function frame.can_zoom(factor)
  if factor < 1 then return state.span > NEAREST_SPAN end
  return state.span < world_size()
end

---@param factor number 2 shows twice as far, and 0.5 half.
function frame.zoom(factor)
  state.span = math.min(math.max(math.floor(state.span * factor), NEAREST_SPAN), world_size())
end

return frame
