-- The chronicle, as a player meets it.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(words) return test.text(addon.id .. "/panel"):find(words, 1, true) ~= nil end

local function newest(filter) return query.history.list(filter).items[1] end

local function finish_a_building()
  dev.finish_project({ project = query.projects.list({}).items[1].id })
  return newest({ kind = "project.finished" })
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

it("writes down what has just happened", function()
  test.advance({ hours = 6 })
  assert(shows(newest({}).text))
end)

it("shows only the chosen kind, and says what would fill an empty page", function()
  local event = finish_a_building()
  test.type("Chronicle filter", "Work")
  assert(shows(event.text))
  test.type("Chronicle filter", "Quarrels")
  assert(not shows(event.text) and shows("Nobody has fallen out yet"))
end)

it("finds a fire under its own filter", function()
  test.type("Chronicle filter", "Fires")
  assert(shows("Nothing has caught fire yet"))
  dev.ignite({ building = query.households.list({}).items[1].home })
  assert(shows(newest({ kind = "fire.started" }).text))
end)

it("narrows to the selection only when there is one", function()
  local event = finish_a_building()
  assert(not pcall(test.click, "About the selection"))
  view.select({ event.place })
  test.click("About the selection")
  assert(shows(newest({ about = event.place }).text))
end)

it("keeps news in sight above the talk that followed it", function()
  finish_a_building()
  test.advance({ hours = 14 })
  assert(shows(newest({}).text) and shows(newest({ notable = true }).text))
end)

it("tells each season in brief", function()
  test.click("Season by season")
  assert(test.text(addon.id .. "/seasons"):find(query.history.digests({}).items[1].title, 1, true))
end)

it("folds by its key", function()
  test.press("c")
  assert(not shows(newest({}).text))
end)

it("has a filter for incidents, and one for landmarks", function()
  dev.begin_incident({ person = query.people.list({}).items[1].id, incident = "surveyor" })
  test.advance({ minutes = 10 })
  local incident, founding = newest({ kind = "incident.*" }), newest({ kind = "settlement.founded" })
  test.type("Chronicle filter", "Incidents")
  assert(shows(incident.text) and not shows(founding.text))
  test.type("Chronicle filter", "Landmarks")
  assert(shows(founding.text) and not shows(incident.text))
end)
