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

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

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
    test.click("Mood")
    assert(shows("mood", query.people.needs({ id = person.id }).needs[1].feeling .. "!"))
  end)

  it("opens at their biography", function()
    local person = select_first(query.people.list)
    assert(shows("life", query.people.biography({ id = person.id }).descriptor.text))
  end)

  it("tells what keeps them from an action or a job", function()
    local person, job = select_first(query.people.list), query.work.list({}).items[1]
    test.click("Why")
    local action = query.people.actions({}).items[1]
    test.type("Why not", action.name)
    assert(shows("why", query.people.why_not({ id = person.id, action = action.id }).text))
    test.type("Why not", "Job: " .. job.title)
    assert(shows("why", query.people.why_not({ id = person.id, job = job.id }).text))
  end)

  it("renames them in any script, but not to nothing", function()
    local person = select_first(query.people.list)
    test.click("Rename")
    test.submit("Given name", " ")
    assert(query.people.get({ id = person.id }).name == person.name and not pcall(test.click, "Use this name"))
    test.submit("Given name", "<b>{美咲}")
    assert(shows("identity", "<b>{美咲}" .. person.name:sub(#person.given_name + 1)))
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

it("the settlement's inspector renames it", function()
  select_first(query.settlements.list)
  test.click("Rename")
  test.submit("The settlement’s name", "Far Enough")
  assert(query.settlements.list({}).items[1].name == "Far Enough")
end)

it("a building's inspector sets the priority of its jobs", function()
  local job = query.work.list({}).items[1]
  view.select({ job.building })
  test.click("Jobs")
  test.click("Set priority 1 here: " .. job.title)
  assert(query.work.get({ id = job.id }).priority == 1)
end)
