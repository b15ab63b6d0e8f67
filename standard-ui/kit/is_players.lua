-- What the player has a say over.
local query = require("steading.query")

---Whether a person, a household or a building belongs to the player's settlement, and not to a town.
---@param thing { settlement: integer } A snapshot will do.
---@return boolean
---@usage return ui.text(kit.is_players(query.people.list({}).items[1]) and "One of ours" or "A stranger")
local function is_players(thing)
  local settlement = query.settlements.get({ id = thing.settlement })
  return settlement ~= nil and settlement.players
end

return is_players
