-- The names of the player's people. Their snapshots change at every step, so a view must not keep asking for those.
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")

local LARGEST_PAGE = 200

local remembered

local function forget() remembered = nil end

for _, kind in ipairs({ "person.arrived", "person.born", "person.died", "person.left", "household.left" }) do
  events.on(kind, forget)
end

local function outline(person) return { id = person.id, name = person.name } end

---The eldest first, since it is they who go to town.
---@return { id: integer, name: string }[]
return function()
  remembered = remembered
    or kit.map(query.people.list({ sort = "age", descending = true, limit = LARGEST_PAGE }).items, outline)
  return remembered
end
