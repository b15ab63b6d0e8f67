-- Orders each row so that few links cross: it sweeps down and up, sorting by where the neighbours are.
local SWEEPS = 7

local function number(row)
  for position, place in ipairs(row) do
    place.position = position
  end
end

local function is_left_of(first, second)
  if first.pull ~= second.pull then return first.pull < second.pull end
  return first.position < second.position
end

local function sort_by(row, side, neighbour)
  for _, place in ipairs(row) do
    local links, sum = place[side], 0
    for index = 1, #links do
      sum = sum + links[index][neighbour].position
    end
    place.pull = #links > 0 and sum / #links or place.position
  end
  table.sort(row, is_left_of)
  number(row)
end

local function crossings_below(row)
  local crossings, ends = 0, {}
  for _, place in ipairs(row) do
    local earlier = #ends
    for _, link in ipairs(place.below) do
      local position = link.lower.position
      for index = 1, earlier do
        if ends[index] > position then crossings = crossings + 1 end
      end
      ends[#ends + 1] = position
    end
  end
  return crossings
end

local function sweep(rows, is_downward, pause)
  for count = 2, #rows do
    pause()
    if is_downward then
      sort_by(rows[count], "above", "upper")
    else
      sort_by(rows[#rows + 1 - count], "below", "lower")
    end
  end
end

---@param rows stories.Place[][]
---@param pause fun() Called between pieces of work.
---@return stories.Place[][] rows In the best order that any sweep left.
return function(rows, pause)
  for _, row in ipairs(rows) do
    number(row)
  end
  local best, fewest = rows, math.huge
  for count = 1, SWEEPS do
    sweep(rows, count % 2 == 1, pause)
    local crossings, copy = 0, {}
    for index, row in ipairs(rows) do
      pause()
      crossings = crossings + crossings_below(row)
      copy[index] = table.move(row, 1, #row, 1, {})
    end
    if crossings < fewest then
      best, fewest = copy, crossings
    end
    if fewest == 0 then break end
  end
  return best
end
