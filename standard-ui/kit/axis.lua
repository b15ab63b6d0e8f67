-- Chooses round numbers for the side of a chart.

local ROUND_FACTORS = { 1, 2, 5 }
-- More would crowd a small chart. Rounding outwards at both ends may add one.
local MOST_STEPS = 4

local function round_step(range)
  local least = range / MOST_STEPS
  local magnitude = 10 ^ math.floor(math.log(least, 10))
  for _, factor in ipairs(ROUND_FACTORS) do
    if factor * magnitude >= least then return factor * magnitude end
  end
  return 10 * magnitude
end

---Evenly spaced round numbers, lowest first, that take in zero and every value. There are at least two.
---@param values number[]
---@return number[]
local function ticks_for(values)
  local lowest, highest, are_whole = 0, 0, true
  for _, value in ipairs(values) do
    lowest, highest = math.min(lowest, value), math.max(highest, value)
    are_whole = are_whole and value % 1 == 0
  end
  if lowest == highest then return { 0, 1 } end

  -- A float, since the range between two integers may not fit in one.
  local step = round_step(highest * 1.0 - lowest)
  if are_whole then step = math.max(step, 1.0) end -- There is no half a villager.
  local ticks = {}
  for multiple = math.floor(lowest / step), math.ceil(highest / step) do
    ticks[#ticks + 1] = multiple * step
  end
  return ticks
end

return ticks_for
