-- A date by the player's own clock.
local addon = require("steading.addon")

---@param seconds number As `os.time` counts them.
---@return string
return function(seconds) return tostring(os.date(addon.t("load.date_format"), math.tointeger(seconds))) end
