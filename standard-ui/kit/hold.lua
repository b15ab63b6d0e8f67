-- Pauses the world while the player has something to answer, and lets it go again afterwards.
local addon = require("steading.addon")
local time = require("steading.time")

---@class kit.Hold
---@field pause fun(fastest?: number) Stops the world. It will go on at no more than `fastest`.
---@field limit fun(fastest: number) Lowers the speed at which it will go on.
---@field release fun() Lets it go on. A speed that the player has chosen meanwhile stands.

---A pause that remembers the speed to go back to, even through a reload. Make it while the package loads.
---@param name string Unlike that of any other of the package's holds.
---@return kit.Hold
---@usage local reading = kit.hold("reading") return ui.button({ text = "Read", on_click = reading.pause })
local function hold(name)
  local held = addon.state("kit.hold." .. name, {})

  local function limit(fastest) held.speed = held.speed and math.min(held.speed, fastest) end

  local function pause(fastest)
    if time.speed() == 0 then return end
    held.speed = math.min(time.speed(), fastest or math.huge)
    time.set_speed(0)
  end

  local function release()
    if held.speed and time.speed() == 0 then time.set_speed(held.speed) end
    held.speed = nil
  end

  return { limit = limit, pause = pause, release = release }
end

return hold
