-- The latest costs. Weighing every package's memory is dear, so they are read only while someone is looking.
local dev = require("steading.dev")
local time = require("steading.time")

local SECONDS_APART = 1

local latest = {}
---@type fun()?
local cancel

local readings = {}

local function take() latest = dev.profile({}) end

---@return steading.dev.profile.result[] packages In no order.
function readings.latest() return latest end

---Reads at once and then every second. The first is by timer too, since a package may not read while it loads.
function readings.start()
  readings.stop()
  local cancel_first, cancel_rest = time.after(0, take), time.every(SECONDS_APART, take)
  cancel = function()
    cancel_first()
    cancel_rest()
  end
end

---Reads no more.
function readings.stop()
  if cancel then cancel() end
  cancel = nil
end

---Starts every package's times again from nothing.
function readings.reset() latest = dev.profile({ reset = true }) end

return readings
