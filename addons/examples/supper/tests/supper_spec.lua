local app = require("steading.app")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local function shows(text) return test.text("example.supper/panel"):find(text, 1, true) ~= nil end

-- Everyone else is fed, so that nothing depends on the seed.
local function make_hungry(count)
  local people = query.people.list({}).items
  for index, person in ipairs(people) do
    assert(dev.set_need({ person = person.id, need = "hunger", value = index <= count and 0.6 or 0 }))
  end
  return people
end

before_each(function() test.start({ towns = 0 }) end)

it("counts nobody, one and several in the right words", function()
  make_hungry(0)
  assert(shows("Nobody is hungry yet."))
  local people = make_hungry(1)
  assert(shows("1 person is ready") and shows(people[1].name))
  make_hungry(3)
  assert(shows("3 people are ready"))
end)

it("rings later for a player who asks", function()
  make_hungry(3)
  test.setting("threshold", 80)
  assert(shows("Nobody is hungry yet."))
end)

it("speaks German", function()
  make_hungry(2)
  app.set_display({ language = "de" })
  assert(shows("2 Personen möchten essen."))
end)
