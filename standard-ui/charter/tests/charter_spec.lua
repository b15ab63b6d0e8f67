-- The charter's window, the next goal, large works and both endings.
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")

local function shows(id, text) return test.text("standard.charter/" .. id):find(text, 1, true) ~= nil end

it("keeps the next goal in sight, and begins a work from the goal that wants one", function()
  test.start({ scenario = "landfall", towns = 0 })
  local goal = assert(query.charter.next({}))
  test.click("The charter’s next goal: " .. goal.name)
  assert(shows("goals", "A foothold") and shows("goals", "Stage 1 of 4") and shows("goals", goal.asks.text))
  local step = query.charter.get({}).stages[1].goals[2].steps[1]
  test.click(step.text)
  assert(query.works.list({}).items[1].id == step.work_id)
  test.click("Works")
  assert(shows("works", "Plots taken: 1 of 3") and shows("works", "Rising"))
end)

it("offers a charter to a hamlet, stops at its fulfilment, and plays on", function()
  test.start({ scenario = "hamlet", towns = 0 })
  assert(test.text("standard.charter/next_goal") == "")
  test.click("Charter")
  test.click("Take up a charter")
  for _ = 1, 4 do
    dev.finish_charter_stage({})
  end
  test.advance({ minutes = 1 })
  assert(time.speed() == 0 and shows("ending", "Of the 14 who began it, 14 are still here."))
  assert(shows("ending", query.people.list({}).items[1].name))
  test.click("Play on")
  assert(time.speed() == 1 and test.text("standard.charter/ending") == "")
end)

it("tells what led to the last hearth going out", function()
  test.start({ scenario = "landfall", towns = 0 })
  for _, person in ipairs(query.people.list({}).items) do
    dev.end_life({ person = person.id })
  end
  test.advance({ minutes = 1 })
  test.click("Read the epilogue")
  assert(shows("ending", "What led to it") and shows("ending", "It was not to be."))
end)
