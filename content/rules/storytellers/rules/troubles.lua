-- What has come lately, and beginning a trouble that the world has made likely. No storyteller begins any other.
local query = require("steading.query")
local world = require("steading.world")

-- Each time that a trouble is among the last few, its weight is multiplied by this.
local STALENESS = 0.3
local REMEMBERED = 6

local troubles = {}

---@return table<string, number> factors By the id of each kind that has come lately.
local function staleness()
  local factors = {}
  for _, past in ipairs(query.troubles.list({ state = "all", limit = REMEMBERED }).items) do
    factors[past.kind_id] = (factors[past.kind_id] or 1) * STALENESS
  end
  return factors
end

---Draws by weight, so the better a trouble's causes, the likelier it is.
---@return string? kind_id Nil if nothing is likely.
local function draw()
  local likely, stale = query.troubles.likely({}).items, staleness()
  local function weight_of(trouble) return trouble.weight * (stale[trouble.kind_id] or 1) end

  local total = 0
  for _, trouble in ipairs(likely) do
    total = total + weight_of(trouble)
  end
  local left = world.random() * total
  for _, trouble in ipairs(likely) do
    left = left - weight_of(trouble)
    if left < 0 then return trouble.kind_id end
  end
  return nil
end

---Whether anyone died of the latest trouble.
---@return boolean
function troubles.last_took_a_life()
  local latest = query.troubles.list({ state = "all", limit = 1 }).items[1]
  return latest ~= nil and #latest.dead > 0
end

---@param severity number 1 is usual. The difficulty multiplies it.
---@return boolean began False if the world gives no cause for any trouble today.
function troubles.begin_a_likely_one(severity)
  local kind_id = draw()
  return kind_id ~= nil and world.begin_trouble({ trouble = kind_id, severity = severity }) ~= nil
end

return troubles
