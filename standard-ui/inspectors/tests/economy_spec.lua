-- What the inspectors tell of work and goods, and the orders that they give.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local ui = require("steading.ui")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function first(list, fits)
  for _, item in ipairs(list({ limit = 200 }).items) do
    if not fits or fits(item) then return item end
  end
  error("Nothing fits.")
end

local function building_of(kind)
  return first(query.buildings.list, function(building) return building.kind == kind and building.finished end)
end

local function stage_of(building) return query.buildings.get({ id = building.id }).stage end

local function open(thing, kind, tab)
  view.select({ thing.id })
  if tab then test.click(tab, addon.id .. "/" .. kind) end
  return thing
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

describe("a person's Work tab", function()
  it("forbids them a trade, and allows it again", function()
    local person = open(first(query.people.list), "person", "Work")
    local function trade() return query.people.work({ id = person.id }).trades[1] end
    test.click("Allow " .. trade().name)
    assert(trade().forbidden)
    test.click("Allow " .. trade().name)
    assert(not trade().forbidden)
  end)

  it("gives them a job, and gives them back their choice", function()
    local person, job = open(first(query.people.list), "person", "Work"), first(query.work.list)
    test.type("Assign a job", job.title)
    assert(query.work.get({ id = query.people.work({ id = person.id }).assignment }).title == job.title)
    test.type("Assign a job", "Their own choice")
    assert(query.people.work({ id = person.id }).assignment == nil)
  end)
end)

describe("a building's inspector", function()
  it("names the goods behind a store's meter", function()
    local pantry = open(building_of("pantry"))
    assert(shows("overview", pantry.contents[1].text) and shows("overview", "In good repair"))
  end)

  it("pulls it down only once the player has confirmed", function()
    local pantry = open(building_of("pantry"), "building", "Manage")
    test.click("Demolish")
    test.click("Leave it")
    assert(stage_of(pantry) == "standing")
    test.click("Demolish")
    test.click("Yes, do it")
    test.click("Overview")
    assert(stage_of(pantry) == "abandoned" and shows("overview", "to be pulled down"))
  end)

  it("does not carry a question over to another building", function()
    open(building_of("pantry"), "building", "Manage")
    test.click("Demolish")
    open(building_of("woodpile"))
    assert(not shows("manage", "Yes, do it"))
  end)

  it("abandons it, and reopens it", function()
    local pantry = open(building_of("pantry"), "building", "Manage")
    test.click("Abandon")
    test.click("Yes, do it")
    assert(stage_of(pantry) == "abandoned")
    test.click("Reopen")
    assert(stage_of(pantry) == "standing")
  end)

  it("calls off a site", function()
    local site = open(first(query.projects.list), "building", "Manage")
    test.click("Call it off")
    test.click("Yes, do it")
    assert(stage_of(site) == "gone")
  end)

  it("turns it to another use, and moves on to the new site", function()
    open(building_of("pantry"), "building", "Manage")
    test.type("Another use", "Toolshed")
    test.click("Rebuild: Toolshed")
    test.click("Yes, do it")
    assert(query.buildings.get({ id = view.selection()[1] }).kind == "toolshed")
  end)

  it("tells of a fire, and gives it as the reason that nothing can be ordered", function()
    dev.ignite({ building = open(building_of("pantry")).id })
    assert(shows("overview", "On fire!"))
    test.click("Manage")
    assert(shows("manage", "It is on fire.") and not pcall(test.click, "Demolish"))
  end)
end)

describe("at landfall", function()
  before_each(function() test.start({ scenario = "landfall", towns = 0 }) end)

  it("a household has no home of its own", function()
    open(first(query.households.list))
    assert(shows("household", "no home of their own"))
  end)

  it("a source says what it takes to work it", function()
    local source = open(first(query.sources.list, function(each) return each.blocked end))
    assert(shows("source", source.blocked))
  end)

  it("an animal says what it eats, and where it is kept", function()
    local animal = open(first(query.animals.list))
    assert(shows("animal", animal.eats.text) and shows("animal", query.things.get({ id = animal.shelter }).name))
  end)

  it("every building, heap and site can be read on every tab, with no raw name", function()
    test.advance({ days = 6 })
    for _, building in ipairs(query.buildings.list({}).items) do
      for _, tab in ipairs(ui.contributions("building.tabs")) do
        open(building, "building", tab.title)
        local text = test.text(tab.name)
        assert(text ~= "" and not text:find("%l_%l") and not text:find("[{}]"), text)
      end
    end
  end)
end)
