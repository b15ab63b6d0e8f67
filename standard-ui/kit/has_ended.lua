-- Whether the player's settlement has come to its end.
local query = require("steading.query")

---Whether nobody is left in the player's settlement.
---@return boolean
---@usage if kit.has_ended() then return nil end
local function has_ended() return query.settlements.list({ limit = 1 }).items[1].ended end

return has_ended
