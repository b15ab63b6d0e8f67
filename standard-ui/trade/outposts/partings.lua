-- Warns of the couples that an outpost would part, since a settler leaves whoever stays behind for good.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")

local function partner_of(person)
  for _, bond in ipairs(kit.all(query.bonds.list, { person = person })) do
    if bond.tie == "partner" and bond.alive then return bond end
  end
end

---@param settlers integer[]
---@return steading.Children
return function(settlers)
  local is_going = {}
  for _, settler in ipairs(settlers) do
    is_going[settler] = true
  end
  return kit.map(settlers, function(settler)
    local partner = partner_of(settler)
    if not partner or is_going[partner.other] then return nil end
    local names = { settler = assert(query.things.get({ id = settler })).name, partner = partner.name }
    return kit.note("heart", addon.t("founding.parting", names), "warning")
  end)
end
