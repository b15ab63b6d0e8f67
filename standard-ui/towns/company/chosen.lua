-- Who is to be sent: one to speak, and any companions. It follows the selection, and the picker changes it.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local villagers = require("company.villagers")

---The part of a command's arguments that says who goes.
---@class towns.Company
---@field person integer
---@field companions integer[]

-- The speaker is first. Some may have died since.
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
  if #people > 0 and not is_speaker_alone then state.people = people end
end)

---Those whom the player has chosen, the speaker first. It may be nobody.
---@return integer[]
function chosen.people()
  return kit.map(state.people, function(id) return villagers.is_own(id) and id end)
end

---Who would go. Until the player chooses, it is the one who is suggested, or else the best spoken.
---@param suggested? integer
---@return towns.Company? company Nil if nobody could.
function chosen.company(suggested)
  local people = chosen.people()
  local speaker = people[1] or suggested
  if speaker then return { person = speaker, companions = without(people, speaker) } end
  local best = villagers.list()[1]
  return best and { person = best.id, companions = {} }
end

---@param speaker integer
---@param companions integer[] The speaker is left out of these.
function chosen.set(speaker, companions) state.people = { speaker, table.unpack(without(companions, speaker)) } end

---Leaves one companion at home.
---@param id integer
function chosen.drop(id) state.people = without(state.people, id) end

return chosen
