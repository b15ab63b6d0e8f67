-- The forecast, in the top bar and the ledger.
local addon = require("steading.addon")
local command = require("steading.command")
local query = require("steading.query")
local test = require("steading.test")

local function shows(words) return test.text(addon.id .. "/ledger"):find(words, 1, true) ~= nil end

it("opens from the top bar at what runs out first, and shows each line of its working", function()
  test.start({ scenario = "hamlet", towns = 0 })
  command.work.forbid_good({ good = "food" })
  test.click("Forecast")
  assert(shows("more is needed"))
  for _, line in ipairs(query.forecast.working({ of = "food" }).lines) do
    assert(shows(("%s\n%+d"):format(line.name, line.amount)))
  end
  test.click("Forecast of Water")
  assert(shows("It should last."))
end)
