-- Setting a stock target, as a player does.
local query = require("steading.query")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

it("sets a target on a good's page, says what holds it up, and lifts it", function()
  test.start({ scenario = "hamlet", towns = 0 })
  test.click("Ledger")
  test.type("Keep in stock", "5000")
  test.click("Set target")
  assert(query.goods.targets({}).items[1].amount == 5000)
  test.click("Targets")
  assert(shows("of 5,000"))
  test.click("Lift")
  assert(query.goods.targets({}).total == 0)
end)
