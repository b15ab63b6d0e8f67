-- Moves each place along its row toward its neighbours, keeping the order, so that arrows run straight.
local sizes = require("layout.sizes")

local SWEEPS = 5
-- A bend in a long arrow is harder to follow than a slant in a short one.
local LANE_WEIGHT = 4

local function width_of(row)
  local width = -sizes.GAP
  for _, place in ipairs(row) do
    width = width + place.width + sizes.GAP
  end
  return width
end

local function wanted_x(place, side, neighbour)
  local links, sum = place[side], 0
  for index = 1, #links do
    sum = sum + links[index][neighbour].x
  end
  return #links > 0 and sum / #links or place.x
end

-- Places that would overlap move as one huddle. Its `shift` is how far they lie from where tight packing puts them.
local function huddles_of(row, side, neighbour)
  local huddles, left = {}, 0
  for position, place in ipairs(row) do
    local shift = wanted_x(place, side, neighbour) - left - place.width / 2
    local huddle = { last = position, shift = shift, weight = place.kind == "lane" and LANE_WEIGHT or 1 }
    while #huddles > 0 and huddles[#huddles].shift > huddle.shift do
      local other = table.remove(huddles)
      local weight = huddle.weight + other.weight
      huddle.shift = (huddle.shift * huddle.weight + other.shift * other.weight) / weight
      huddle.weight = weight
    end
    huddles[#huddles + 1] = huddle
    left = left + place.width + sizes.GAP
  end
  return huddles
end

local function settle(row, width, side, neighbour)
  local slack, left, first = width - width_of(row), 0, 1
  for _, huddle in ipairs(huddles_of(row, side, neighbour)) do
    local shift = math.max(0, math.min(slack, huddle.shift))
    for position = first, huddle.last do
      local place = row[position]
      place.x = left + shift + place.width / 2
      left = left + place.width + sizes.GAP
    end
    first = huddle.last + 1
  end
end

local function centre(rows, width)
  local left, right = width, 0
  for _, row in ipairs(rows) do
    left = math.min(left, row[1].x - row[1].width / 2)
    right = math.max(right, row[#row].x + row[#row].width / 2)
  end
  for _, row in ipairs(rows) do
    for _, place in ipairs(row) do
      place.x = place.x + (width - left - right) / 2
    end
  end
end

---@param rows stories.Place[][]
---@param room number The width to keep within, unless a row needs more.
---@param pause fun() Called between pieces of work.
---@return number width
return function(rows, room, pause)
  local width = room
  for _, row in ipairs(rows) do
    width = math.max(width, width_of(row))
  end
  for _, row in ipairs(rows) do
    for _, place in ipairs(row) do
      place.x = width / 2
    end
  end
  for sweep = 1, SWEEPS do
    for count = 1, #rows do
      pause()
      if sweep % 2 == 1 then
        settle(rows[count], width, "above", "upper")
      else
        settle(rows[#rows + 1 - count], width, "below", "lower")
      end
    end
  end
  centre(rows, width)
  return width
end
