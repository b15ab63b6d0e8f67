-- Distances on the land, and room for names.

---@alias wilds.Point { x: number, y: number }

local geometry = {}

---@param from wilds.Point
---@param to wilds.Point
---@return number
function geometry.distance(from, to) return math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2) end

local function distance_to_stretch(point, from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  local along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / math.max(dx ^ 2 + dy ^ 2, 1)
  along = math.min(math.max(along, 0), 1)
  return geometry.distance(point, { x = from.x + dx * along, y = from.y + dy * along })
end

---How far a point is from the nearest part of a way.
---@param point wilds.Point
---@param corners wilds.Point[]
---@return number
function geometry.distance_to_way(point, corners)
  local least = math.huge
  for index = 2, #corners do
    least = math.min(least, distance_to_stretch(point, corners[index - 1], corners[index]))
  end
  return least
end

---The smallest box around some points.
---@param points wilds.Point[] At least one.
---@return { x: number, y: number, width: number, height: number } box Its `x` and `y` are its middle.
function geometry.bounds(points)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  for _, point in ipairs(points) do
    left, right = math.min(left, point.x), math.max(right, point.x)
    top, bottom = math.min(top, point.y), math.max(bottom, point.y)
  end
  return { x = (left + right) / 2, y = (top + bottom) / 2, width = right - left, height = bottom - top }
end

---Makes a function that gives out room, first come first served. It says whether a box was free, and then takes it.
---@return fun(middle: wilds.Point, width: number, height: number): boolean
function geometry.room()
  local taken = {}
  return function(middle, width, height)
    for _, box in ipairs(taken) do
      local is_level = math.abs(box.y - middle.y) * 2 < box.height + height
      if is_level and math.abs(box.x - middle.x) * 2 < box.width + width then return false end
    end
    taken[#taken + 1] = { x = middle.x, y = middle.y, width = width, height = height }
    return true
  end
end

return geometry
