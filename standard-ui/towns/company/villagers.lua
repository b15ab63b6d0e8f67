-- The villagers who could be sent to speak for the settlement.
local check = require("steading.check")
local kit = require("standard.kit")
local query = require("steading.query")

-- More would make too long a list to choose from. Anyone else can be chosen by selecting them.
local MOST_LISTED = 60

---@class towns.Villager
---@field id integer
---@field name string
---@field charisma integer
---@field stats { id: string, name: string, value: integer }[]
---@field traits { id: string, name: string, description: string }[]

local villagers = {}

---Whether someone is one of the player's living people.
---Unlike their snapshot, the answer stays the same as they walk, so views that ask do not rerun.
---@param id integer
---@return boolean
function villagers.is_own(id)
  local _, rejection = check.control.take({ people = { id } })
  return not rejection or rejection.code ~= "not_found"
end

---What matters about someone when they are to do the talking.
---@param id integer
---@return towns.Villager
function villagers.get(id)
  local nature = assert(query.people.nature({ id = id }))
  local charisma = kit.map(nature.stats, function(stat) return stat.id == "charisma" and stat.value end)[1]
  local name = query.things.get({ id = id }).name
  return { id = id, name = name, charisma = charisma, stats = nature.stats, traits = nature.traits }
end

local function is_better_spoken(first, second)
  if first.charisma ~= second.charisma then return first.charisma > second.charisma end
  return first.id < second.id
end

-- People's natures seldom change, so the list is read again only on another day, or when someone comes or goes.
local remembered = {}

---The grown villagers, the best spoken first.
---@return towns.Villager[]
function villagers.list()
  local day, total = query.clock.now().day, query.people.list({ limit = 0 }).total
  if remembered.day ~= day or remembered.total ~= total then
    local eldest = query.people.list({ sort = "age", descending = true, limit = MOST_LISTED }).items
    local grown = kit.map(eldest, function(person) return not kit.is_child(person) and villagers.get(person.id) end)
    table.sort(grown, is_better_spoken)
    remembered = { day = day, total = total, list = grown }
  end
  return remembered.list
end

---The best spoken of those who are free, or else whoever has least to break off.
---@param purpose? standard.kit.Purpose
---@param preferred? integer[] These come before the rest.
---@return integer?
function villagers.freest(purpose, preferred)
  local ids = { table.unpack(preferred or {}) }
  for _, villager in ipairs(villagers.list()) do
    table.insert(ids, villager.id)
  end
  return kit.freest(ids, purpose)
end

return villagers
