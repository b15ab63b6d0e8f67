-- What orders look like on the land. Each function gives a list for `ui.shapes`.

-- These are fixed, since grass and snow do not change with the theme.
local PLAIN, HOSTILE, WORKING, SHADOW = "#fff3cf", "#ff6a4d", "#ffd257", "#2b1c10"
local COLORS = {
  move = PLAIN,
  explore = PLAIN,
  follow = PLAIN,
  linger = PLAIN,
  drive = PLAIN,
  bank = PLAIN,
  labour = WORKING,
  attack = HOSTILE,
  retreat = "#8fd0ff",
}

local shapes = {}

-- A dark edge keeps a line in sight on any ground.
local function edged(shape)
  local edge = {}
  for name, value in pairs(shape) do
    edge[name] = value
  end
  edge.stroke, edge.stroke_width, edge.alpha = SHADOW, shape.stroke_width + 2, 0.35
  return edge, shape
end

local function ring(spot, radius, color)
  return edged({ kind = "circle", x = spot.x, y = spot.y, radius = radius, stroke = color, stroke_width = 2 })
end

local function line(from, to, color, width)
  local points = { { x = from.x, y = from.y }, { x = to.x, y = to.y } }
  return edged({ kind = "line", points = points, stroke = color, stroke_width = width, alpha = 0.85 })
end

local function append(list, ...) return table.move({ ... }, 1, select("#", ...), #list + 1, list) end

---The colour of a kind of order.
---@param order string
---@return string
function shapes.color_of(order) return COLORS[order] or WORKING end

---Two rings around a spot.
---@param spot { x: number, y: number }
---@param color string
---@return table[]
function shapes.target(spot, color) return append({ ring(spot, 0.8, color) }, ring(spot, 0.45, color)) end

---A cross, which says "no".
---@param spot { x: number, y: number }
---@return table[]
function shapes.cross(spot)
  local function stroke(lean)
    return line({ x = spot.x - 0.35, y = spot.y - lean }, { x = spot.x + 0.35, y = spot.y + lean }, HOSTILE, 4)
  end
  return append({ stroke(0.35) }, stroke(-0.35))
end

---A line from someone through each of their orders in turn. The first stretch is the boldest.
---@param from { x: number, y: number }
---@param orders steading.Order[]
---@return table[]
function shapes.path(from, orders)
  local path = {}
  for place, order in ipairs(orders) do
    local color = shapes.color_of(order.order)
    append(path, line(orders[place - 1] or from, order, color, place == 1 and 2.5 or 1))
    append(path, ring(order, order.crisis and 0.4 or 0.25, color))
  end
  return path
end

return shapes
