-- Whether the player's settlement has come to its end.
local query = require("steading.query")

---Nobody is left in it. The player's is the first settlement.
---@return boolean
return function() return query.settlements.list({ limit = 1 }).items[1].ended end
