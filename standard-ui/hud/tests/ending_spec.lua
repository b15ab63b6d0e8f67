-- What the screen shows once nobody is left.
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")

local function shows(contribution, text) return test.text(contribution):find(text, 1, true) ~= nil end

local function lose_everyone()
  for _, person in ipairs(query.people.list({}).items) do
    dev.end_life({ person = person.id })
  end
  test.advance({ minutes = 1 })
end

before_each(function() test.start({ scenario = "landfall", towns = 0 }) end)

it("says that the settlement has ended, stops the clock, and has no jobs, alerts or hints", function()
  test.advance({ hours = 1 })
  dev.ignite({ building = query.households.list({}).items[1].home })
  assert(test.text("standard.hud/hints") ~= "" and test.text("standard.hud/ending") == "")
  lose_everyone()
  assert(shows("standard.hud/ending", "has come to an end") and shows("standard.hud/settlement", "Abandoned"))
  assert(time.speed() == 0 and query.work.list({}).total == 0 and query.alerts.list({}).total == 0)
  assert(test.text("standard.hud/hints") == "" and test.text("standard.hud/news") == "")
end)
