-- Ordering rations and calling a feast, as a player does.
local query = require("steading.query")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

before_each(function()
  test.start({ scenario = "hamlet", towns = 0 })
  test.click("Ledger")
  test.click("Rations and feasts")
end)

it("orders rations, and hands them back", function()
  test.click("Short rations")
  assert(query.settlements.rations({}).level_id == "short")
  test.click("Left to the people")
  assert(query.settlements.rations({}).level_id == nil)
end)

it("calls a feast, and says when it will be", function()
  test.click("Feast")
  assert(shows("Feast: " .. query.settlements.feasts({}).coming.when))
end)
