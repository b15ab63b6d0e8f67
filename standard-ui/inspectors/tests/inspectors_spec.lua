-- The inspectors, as a player meets them.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function select_first(list)
  local thing = list({ limit = 1 }).items[1]
  view.select({ thing.id })
  return thing
end

before_each(function() test.start({ scenario = "hamlet" }) end)

it("opens the inspector that suits the selection", function()
  local lists = {
    person = query.people.list,
    building = query.buildings.list,
    household = query.households.list,
    source = query.sources.list,
    animal = query.animals.list,
    settlement = query.settlements.list,
  }
  for kind, list in pairs(lists) do
    assert(shows(kind, select_first(list).name), kind)
  end
end)

it("closes on Escape", function()
  local person = select_first(query.people.list)
  test.press("escape")
  assert(#view.selection() == 0 and not shows("person", person.name))
end)

describe("a person's inspector", function()
  it("tells every option that they weighed", function()
    test.advance({ hours = 1 })
    local person = select_first(query.people.list)
    test.click("Why")
    for _, option in ipairs(query.people.why({ id = person.id }).options) do
      assert(shows("why", option.reason))
    end
  end)

  it("marks a desperate need with more than a colour", function()
    local person = select_first(query.people.list)
    dev.set_need({ person = person.id, need = query.catalog.list({ kind = "needs" }).items[1].id, value = 1 })
    assert(shows("needs", query.people.needs({ id = person.id }).needs[1].feeling .. "!"))
  end)

  it("keeps its tab open from one person to the next", function()
    select_first(query.people.list)
    test.click("Nature")
    local other = query.people.list({}).items[2]
    test.pick(other)
    assert(shows("nature", other.profession))
  end)

  it("follows by its button, and stops by its key", function()
    local person = select_first(query.people.list)
    test.click("Follow")
    assert(view.following() == person.id and shows("identity", "(F)"))
    test.press("f")
    assert(view.following() == nil)
  end)
end)

it("a building's inspector sets the priority of its jobs", function()
  local job = query.work.list({}).items[1]
  view.select({ job.building })
  test.click("Jobs")
  test.click("Set priority 1 here: " .. job.title)
  assert(query.work.get({ id = job.id }).priority == 1)
end)
