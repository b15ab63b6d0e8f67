-- The orders that towns have put out, with those that the player has promised first.
local addon = require("steading.addon")
local card = require("contracts.card")
local kit = require("standard.kit")
local markets = require("markets.known")
local paged = require("paged")
local query = require("steading.query")

local PAGE_SIZE = 4
local GROUPS = { "contracts.promised", "contracts.offered", "contracts.others" }

local function group_of(contract)
  if contract.state == "offered" then return "contracts.offered" end
  return contract.state == "agreed" and contract.players and "contracts.promised" or "contracts.others"
end

local function section(name, all)
  local members = kit.map(all, function(contract) return group_of(contract) == name and contract end)
  local cards = paged({ name = name, list = kit.as_query(members), size = PAGE_SIZE, row = card })
  return cards and kit.section(addon.t(name), cards)
end

-- The engine keeps only each town's last few, so they can be read whole and grouped here.
return function()
  local all = kit.all(query.contracts.list, { descending = true })
  if #all == 0 then return kit.empty(addon.t(#markets.abroad() == 0 and "contracts.no_towns" or "contracts.none")) end
  return kit.map(GROUPS, function(name) return section(name, all) end)
end
