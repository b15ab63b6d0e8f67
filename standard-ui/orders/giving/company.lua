-- Who an order would go to.
local check = require("steading.check")
local kit = require("standard.kit")
local query = require("steading.query")
local view = require("steading.view")

-- As many as one order can name.
local MOST_PEOPLE = 200

local company = {}

-- Asking whether one person could be led tells both whether they are the player's and whether they are fit.
-- Unlike their snapshot, the answer stays the same as they walk, so views that ask do not rerun.
local function objection_to(id)
  local _, rejection = check.control.take({ people = { id } })
  return rejection and rejection.code
end

---Those among some things who are the player's own living people.
---@param ids integer[]
---@return integer[]
function company.own(ids)
  return kit.map(ids, function(id, place) return place <= MOST_PEOPLE and objection_to(id) ~= "not_found" and id end)
end

---Those who are still with a party.
---@param party steading.Party
---@return integer[]
function company.of(party)
  return kit.map(party.members, function(member) return member.now and member.id end)
end

---The parties under the player's control, newest first.
---@return steading.Party[]
function company.controlled()
  if not check.control.release({}) then return {} end
  return kit.map(query.parties.list({ out = true }).items, function(party) return party.guided and party end)
end

---The player's people in the selection, or else the party that was last taken under control.
---@return integer[]
function company.present()
  local selected = company.own(view.selection())
  if #selected > 0 then return selected end
  local party = company.controlled()[1]
  return party and company.of(party) or {}
end

---Leaves out whoever cannot act, so that one fallen friend does not hold up the rest.
---If that is everyone they all stay, and the refusal will say why.
---@param people integer[]
---@return integer[]
function company.able(people)
  local able = kit.map(people, function(id) return not objection_to(id) and id end)
  return #able > 0 and able or people
end

---Whether all of these people are under the player's control.
---@param people integer[]
---@return boolean
function company.is_controlled(people)
  for _, id in ipairs(people) do
    if not check.control.release({ people = { id } }) then return false end
  end
  return #people > 0
end

return company
