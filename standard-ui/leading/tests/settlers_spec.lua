-- Recruiting and inviting settlers, as a player does.
local query = require("steading.query")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

before_each(function()
  test.start({ scenario = "hamlet", towns = 0 })
  test.click("Plans")
  test.click("Settlers")
end)

it("explains the draw, and recruits as many as are chosen", function()
  assert(shows("There is land to be had."))
  test.click("Ask for more")
  test.click("Send word")
  assert(query.settlers.get({}).recruiting.count == 3)
  test.click("Call it off")
  assert(query.settlers.get({}).recruiting == nil)
end)

it("closes the door to strangers, and writes to a resident's kin", function()
  test.click("Turn them away")
  assert(query.settlers.get({}).policy_id == "closed")
  test.click("Invite: The kin of " .. query.settlers.invitations({}).items[1].name)
  assert(shows("an answer is due"))
end)
