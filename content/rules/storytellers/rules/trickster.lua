-- The Trickster throws dice each morning, and does not care what they showed yesterday.
local world = require("steading.world")

local troubles = require("rules.troubles")

local DAILY_CHANCE = 0.13
local MOST_AT_ONCE = 2
local SEVERITY = { least = 0.5, most = 1.6 }

---@param today Morning
return function(today)
  if today.in_hand >= MOST_AT_ONCE or not world.chance(math.min(1, DAILY_CHANCE * today.pace)) then return end

  local whim = SEVERITY.least + world.random() * (SEVERITY.most - SEVERITY.least)
  troubles.begin_a_likely_one(whim * today.strength)
end
