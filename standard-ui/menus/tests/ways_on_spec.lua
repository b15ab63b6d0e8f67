-- The ways on from a settlement in which nobody is left.
local app = require("steading.app")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local function lose(count)
  for _, person in ipairs(query.people.list({ limit = count }).items) do
    dev.end_life({ person = person.id })
  end
end

local function save_as(name)
  test.click("Menu")
  test.click("Save")
  test.submit("Save name", name)
  test.press("escape")
end

it("goes back to the save from before the decline, and not to a later one", function()
  test.start({ towns = 0 })
  save_as("Well")
  local well = app.saves()[1]
  lose(7)
  test.advance({ minutes = 5 })
  save_as("Failing")
  lose(7)
  test.advance({ minutes = 1 })
  test.click("Go back to " .. well.when)
  assert(query.people.list({}).total == 14 and query.endings.get({}) == nil)
end)
