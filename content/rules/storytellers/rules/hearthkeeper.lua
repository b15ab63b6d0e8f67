-- The Hearthkeeper is mild: one trouble at a time, long quiet between them, and none while the village mourns.
local world = require("steading.world")

local troubles = require("rules.troubles")

local QUIET_DAYS = 8
local DAILY_CHANCE = 0.3
local SEVERITY = 0.7

---@param today Morning
return function(today)
  if today.is_mourning or today.quiet_days * today.pace < QUIET_DAYS or not world.chance(DAILY_CHANCE) then return end

  -- She goes easier on a weak village, and no harder on a strong one.
  troubles.begin_a_likely_one(SEVERITY * math.min(1, today.strength))
end
