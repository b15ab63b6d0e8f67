-- Holds the world still while a thief waits to be told, and lets it go again afterwards.
local addon = require("steading.addon")
local events = require("steading.events")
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

-- `speed` is what to go back to.
local held = addon.state("robbery", {})

local pace = {}

local function is_anyone_waiting()
  for _, theft in ipairs(query.thefts.list({}).items) do
    if theft.waiting then return true end
  end
  return false
end

local function hold()
  if not is_pausing() or time.speed() == 0 then return end
  held.speed = math.min(time.speed(), FASTEST)
  time.set_speed(0)
end

-- A speed that the player has chosen meanwhile stands.
local function release()
  if held.speed and time.speed() == 0 then time.set_speed(held.speed) end
  held.speed = nil
end

---Slows the world enough for a robbery to be followed.
function pace.slow() time.set_speed(math.min(time.speed(), FASTEST)) end

---Pauses if a thief is waiting, and otherwise undoes that. Call it from a handler, or while the package loads.
function pace.review()
  if is_anyone_waiting() then return hold() end
  release()
end

events.on("theft.*", pace.review)

return pace
