-- Holds the world still while a thief waits to be told, and lets it go again afterwards.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local time = require("steading.time")

-- A stage lasts only minutes. Any faster, and the watch could come before the pause did.
local FASTEST = 3

local is_pausing = addon.setting({
  id = "pause_for_robbery",
  title = addon.t("pausing"),
  description = addon.t("pausing.description"),
  type = "boolean",
  default = true,
})

local hold = kit.hold("robbery")

local pace = {}

local function is_anyone_waiting()
  for _, theft in ipairs(query.thefts.list({}).items) do
    if theft.waiting then return true end
  end
  return false
end

---Slows the world enough for a robbery to be followed.
function pace.slow() time.set_speed(math.min(time.speed(), FASTEST)) end

---Pauses if a thief is waiting, and otherwise undoes that. Call it from a handler, or while the package loads.
function pace.review()
  if not is_anyone_waiting() then return hold.release() end
  if is_pausing() then hold.pause(FASTEST) end
end

events.on("theft.*", pace.review)

return pace
