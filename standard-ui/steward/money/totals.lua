-- Where the settlement's coin is.
local kit = require("standard.kit")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local HOLDERS = { "treasury", "homes", "wallets", "workshops", "total" }
-- Coin that is out of the settlement. These are shown only while there is some.
local ABROAD = { "carts", "deposits" }

return function()
  local coins = query.money.totals({})
  local function tile(holder) return pieces.tile("coins." .. holder, coins[holder]) end
  local abroad = kit.map(ABROAD, function(holder) return coins[holder] > 0 and tile(holder) end)
  return ui.row({ key = "totals", gap = 4, kit.map(HOLDERS, tile), abroad })
end
