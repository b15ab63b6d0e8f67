-- The ties in a list of founders. A partner or a parent is a place in the list, and a household is a number.
local kin = {}

local function has(list, wanted)
  for _, each in ipairs(list) do
    if each == wanted then return true end
  end
  return false
end

---The households, in the order of their first members.
---@param founders table[]
---@return { id: integer,  places: integer[] }[]
function kin.households(founders)
  local households, by_id = {}, {}
  for place, founder in ipairs(founders) do
    if not by_id[founder.household] then
      by_id[founder.household] = { id = founder.household, places = {} }
      table.insert(households, by_id[founder.household])
    end
    table.insert(by_id[founder.household].places, place)
  end
  return households
end

---A number that no household has.
---@param founders table[]
---@return integer
function kin.new_household(founders)
  local highest = 0
  for _, founder in ipairs(founders) do
    highest = math.max(highest, founder.household)
  end
  return highest + 1
end

---A child who would have no grown-up at home without these founders, if there is one.
---@param founders table[]
---@param places integer[] Of those who would go, all from one household.
---@param grown integer The age of a grown-up.
---@return table? child
function kin.child_left_by(founders, places, grown)
  local child
  for place, founder in ipairs(founders) do
    if founder.household == founders[places[1]].household and not has(places, place) then
      if founder.age >= grown then return nil end
      child = child or founder
    end
  end
  return child
end

---The ages that a founder's partner, parents, children and household leave open to them.
---@param founders table[]
---@param place integer
---@param ages { grown: integer, generation: integer, oldest: integer }
---@return integer least
---@return integer most
function kin.ages_open_to(founders, place, ages)
  local founder = founders[place]
  local least, most, has_keeper = 0, ages.oldest, false
  for at, other in ipairs(founders) do
    if has(other.parents, place) then least = math.max(least, other.age + ages.generation) end
    if has(founder.parents, at) then most = math.min(most, other.age - ages.generation) end
    has_keeper = has_keeper or (at ~= place and other.household == founder.household and other.age >= ages.grown)
  end
  if founder.partner or not has_keeper then least = math.max(least, ages.grown) end
  return least, most
end

---Whether one is the other's parent, child, brother or sister.
---@param founders table[]
---@param first integer
---@param second integer
---@return boolean
function kin.share_blood(founders, first, second)
  for _, place in ipairs({ first, table.unpack(founders[first].parents) }) do
    if place == second or has(founders[second].parents, place) then return true end
  end
  return false
end

---Gives a founder a partner, with whom they move in, or none.
---@param founders table[]
---@param place integer
---@param partner? integer
function kin.pair(founders, place, partner)
  local founder = founders[place]
  if founder.partner then founders[founder.partner].partner = nil end
  founder.partner = partner
  if partner then
    founders[partner].partner, founder.household = place, founders[partner].household
  end
end

---Takes a founder out of the list, and out of the others' ties.
---@param founders table[]
---@param place integer
function kin.remove(founders, place)
  local function moved(other)
    if other == place then return nil end
    return other and other > place and other - 1 or other
  end
  table.remove(founders, place)
  for _, founder in ipairs(founders) do
    local parents = {}
    for _, parent in ipairs(founder.parents) do
      parents[#parents + 1] = moved(parent)
    end
    founder.partner, founder.parents = moved(founder.partner), parents
  end
end

kin.has = has

return kin
