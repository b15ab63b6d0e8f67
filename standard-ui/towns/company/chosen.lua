-- Who is to be sent: one to speak, and any companions. It follows the selection, and the picker changes it.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local view = require("steading.view")
local villagers = require("company.villagers")

---The part of a command's arguments that says who goes.
---@class towns.Company
---@field person integer
---@field companions integer[]

-- The speaker is first. Some may have died since. `is_picked` holds from when they are picked until they are sent.
local state = addon.state("company", { people = {} }, "save")

local chosen = {}

local function without(people, id)
  return kit.map(people, function(other) return other ~= id and other end)
end

local function can_go(id) return villagers.is_own(id) and not kit.is_child(assert(query.people.get({ id = id }))) end

events.on("view.selected", function(selection)
  local people = kit.map(selection.ids, function(id) return can_go(id) and id end)
  -- A look at the speaker does not send their companions away.
  local is_speaker_alone = #people == 1 and people[1] == state.people[1]
  if #people > 0 and not is_speaker_alone then
    state.people, state.is_picked = people, nil
  end
end)

-- Someone who was only looked at earlier, or sent somewhere else, has not been chosen for this.
local function is_meant(people)
  return state.is_picked or #kit.map(view.selection(), function(id) return id == people[1] end) > 0
end

---Those whom the player has chosen, the speaker first. It may be nobody. An earlier choice stands while they are free.
---@param purpose standard.kit.Purpose
---@return integer[]
function chosen.people(purpose)
  local people = kit.map(state.people, function(id) return villagers.is_own(id) and id end)
  if is_meant(people) then return people end
  local free = kit.free_among(people, purpose)
  return free[1] == people[1] and free or {}
end

---Who would go. Until the player chooses, it is one who is suggested and free, or else the best spoken who is.
---@param purpose standard.kit.Purpose
---@param suggested integer[]
---@return towns.Company? company Nil if nobody could.
function chosen.company(purpose, suggested)
  local people = chosen.people(purpose)
  local speaker = people[1] or villagers.freest(purpose, suggested)
  return speaker and { person = speaker, companions = without(people, speaker) }
end

---@param speaker integer
---@param companions integer[] The speaker is left out of these.
function chosen.set(speaker, companions)
  state.people, state.is_picked = { speaker, table.unpack(without(companions, speaker)) }, true
end

---They are offered again for the same purpose, and for another once they are free.
---@param company towns.Company
function chosen.sent(company)
  chosen.set(company.person, company.companions)
  state.is_picked = nil
end

---Leaves one companion at home.
---@param id integer
function chosen.drop(id) state.people = without(state.people, id) end

return chosen
