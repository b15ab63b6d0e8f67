-- Where the settlement's coin is.
local kit = require("standard.kit")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local HOLDERS = { "treasury", "homes", "wallets", "workshops", "total" }

return function()
  local coins = query.money.totals({})
  local function tile(holder) return pieces.tile("coins." .. holder, coins[holder]) end
  return ui.row({ key = "totals", gap = 4, kit.map(HOLDERS, tile) })
end
