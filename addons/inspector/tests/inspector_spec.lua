local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local WINDOW = "dev.inspector/window"

before_each(function()
  test.start({ towns = 0 })
  test.press("f2")
end)

it("audits the world, and leaves it as it was", function()
  local hash = test.hash()
  test.click("Audit", WINDOW)
  assert(test.text(WINDOW):find("Every invariant held", 1, true))
  assert(test.hash() == hash)
end)

it("shows the plan of whoever is selected", function()
  test.click("Plan", WINDOW)
  assert(not test.text(WINDOW):find("Steps", 1, true))
  view.select({ query.people.list({}).items[1].id })
  assert(test.text(WINDOW):find("Steps", 1, true))
end)
