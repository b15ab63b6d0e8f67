-- What the City holds on the address: its standing, and the attention that shortcuts draw.
local query = require("steading.query")
local world = require("steading.world")

local MOST = 100
local SAFE_ATTENTION = 25 -- Compliance does not come for less.
local FADES_PER_DAY = 3

local file = world.state("file", { standing = 50, attention = 0, is_flagged = false })

world.event_kind({ id = "flagged", description = "event.flagged", icon = "eye" })

local record = {}

---Both stay from 0 to 100.
---@param change { standing: integer?, attention: integer? }
function record.change(change)
  for name, by in pairs(change) do
    file[name] = math.max(0, math.min(MOST, file[name] + by))
  end
end

---@return number From 0 to 1.
function record.standing() return file.standing / MOST end

local function visit_chance() return math.max(0, file.attention - SAFE_ATTENTION) / (MOST - SAFE_ATTENTION) end

---@return { standing: integer, attention: integer, is_flagged: boolean, visit_chance: number }
function record.summary()
  return {
    standing = file.standing,
    attention = file.attention,
    is_flagged = file.is_flagged,
    visit_chance = visit_chance(),
  }
end

-- The incidents name these.
for name, change in pairs({
  credited = { standing = 4 },
  noticed = { attention = 15 },
  cleared = { attention = -50 },
  cooperated = { standing = -8, attention = -MOST },
  caught = { standing = -25, attention = -MOST },
  bribed = { attention = -30 },
}) do
  world.effect(name, function() record.change(change) end)
end

world.every({ days = 1, at = 11 }, function()
  if not file.is_flagged and world.chance(visit_chance()) then
    file.is_flagged = true
    world.record({ kind = "flagged", text = "city.flagged" })
    world.after({ days = 1 }, "inspect")
  end
  record.change({ attention = -FADES_PER_DAY })
end)

world.timer("inspect", function()
  file.is_flagged = false
  for _, person in ipairs(query.people.list({ sort = "asleep", limit = 200 }).items) do
    local is_grown = world.holds({ first = person.id, when = { life_stages = { "adult", "elder" } } })
    if is_grown and world.begin_incident({ person = person.id, incident = "inspection" }) then return end
  end
end)

return record
