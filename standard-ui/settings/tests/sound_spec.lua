local sound = require("steading.sound")
local test = require("steading.test")

it("each slider sets its own volume, and says what it is", function()
  local weather = sound.volumes().weather
  test.click("Settings")
  test.click("Sound")
  test.type("Work", 0)
  test.type("Alerts", 0.75)
  test.wait(1)
  local volumes = sound.volumes()
  assert(volumes.weather == weather and volumes.work == 0 and volumes.alerts == 0.75)
  assert(test.text():find("75%", 1, true) and test.text():find("\nOff\n", 1, true))
end)
