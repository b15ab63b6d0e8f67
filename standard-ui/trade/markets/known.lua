-- The markets of the region. There is one to a settlement, so they are few enough to read whole.
local kit = require("standard.kit")
local query = require("steading.query")

local markets = {}

---Every market, the nearest first.
---@return steading.Market[]
function markets.all() return kit.all(query.markets.list, { sort = "hours_away" }) end

---Every market but the player's own.
---@return steading.Market[]
function markets.abroad()
  return kit.map(markets.all(), function(market) return market.kind ~= "home" and market end)
end

---The player's own, which is there even with nobody to trade with.
---@return steading.Market
function markets.home()
  return kit.map(markets.all(), function(market) return market.kind == "home" and market end)[1]
end

---The market with an id, or else the first.
---@param among steading.Market[]
---@param id? integer
---@return steading.Market
function markets.chosen(among, id)
  return kit.map(among, function(market) return market.id == id and market end)[1] or among[1]
end

return markets
