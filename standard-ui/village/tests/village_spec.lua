-- The village view, as a player meets it.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local PANEL = addon.id .. "/panel"

local function shows(words) return test.text(PANEL):find(words, 1, true) ~= nil end

local function resident_at(position)
  return query.people.list({ sort = "name", offset = position - 1, limit = 1 }).items[1]
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

it("selects a resident whose row is clicked", function()
  local person = resident_at(1)
  test.click(person.name, PANEL)
  assert(view.selection()[1] == person.id)
end)

it("keeps up with what each resident is doing", function()
  test.advance({ hours = 2 })
  for _, person in ipairs(query.people.list({}).items) do
    assert(shows(person.name .. "\n" .. person.activity))
  end
end)

it("sets the project's priority, and says it in words", function()
  local id = query.projects.list({}).items[1].job
  test.click("Set priority 5: " .. query.work.get({ id = id }).title, PANEL)
  assert(query.work.get({ id = id }).priority == 5)
  assert(shows("Top priority"))
end)

it("lists households and buildings under their tabs", function()
  test.click("Households", PANEL)
  assert(shows(query.households.list({ sort = "name" }).items[1].name))
  test.click("Buildings", PANEL)
  assert(shows(query.buildings.list({}).items[1].name))
end)

it("says that a building is on fire", function()
  dev.ignite({ building = query.households.list({}).items[1].home })
  test.click("Buildings", PANEL)
  assert(shows("On fire"))
end)

it("says that the newly landed have no homes", function()
  test.start({ scenario = "landfall", towns = 0 })
  test.click("Households", PANEL)
  local household = query.households.list({ sort = "name" }).items[1]
  assert(shows("no beds") and shows(household.state_name) and shows(household.state_reason.text))
end)

it("folds by its key, and stays folded over a reload", function()
  test.press("v")
  test.reload()
  assert(not shows(resident_at(1).name))
end)

describe("in a crowd", function()
  local POPULATION = 150

  before_each(function() test.start({ scenario = "crowd", population = POPULATION }) end)

  it("draws the last resident only once they are scrolled to", function()
    local last = resident_at(POPULATION)
    assert(not shows(last.name))
    test.scroll("Everyone who lives here", POPULATION)
    assert(shows(last.name))
  end)

  it("finds a resident by name, and says when there is none", function()
    local last = resident_at(POPULATION)
    test.type("Find a resident", last.name:upper())
    assert(shows(last.name))
    test.type("Find a resident", "#")
    assert(shows("Nobody here has that name"))
  end)
end)
