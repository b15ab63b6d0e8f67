local dev = require("steading.dev")
local test = require("steading.test")

local WINDOW = "dev.profiler/window"

local function place_of(text) return test.text(WINDOW):find(text, 1, true) end

local function cost_of(id)
  for _, cost in ipairs(dev.profile({})) do
    if cost.id == id then return cost end
  end
  error(id .. " is not running.")
end

before_each(function()
  test.start({ towns = 0 })
  test.press("f8")
  test.wait(1)
end)

it("keeps a timer only while it is open", function()
  assert(cost_of("dev.profiler").timers == 1)
  test.press("f8")
  assert(cost_of("dev.profiler").timers == 0)
end)

it("goes on reading after a reload", function()
  test.reload()
  test.wait(1)
  assert(place_of("standard.hud"))
end)

it("sorts by the heading that is clicked", function()
  test.click("Widgets", WINDOW)
  assert(place_of("standard.hud") < place_of("standard.problems"))
end)

it("shows a package's views, and forgets their times on a reset", function()
  test.click("standard.hud", WINDOW)
  assert(place_of("Dearest in standard.hud") and place_of("frame"))
  test.click("Reset", WINDOW)
  assert(place_of("Nothing of it has run"))
end)
