-- Why, truth and belief, families, bonds and favourites, as a player meets them.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function select_first()
  local person = query.people.list({ limit = 1 }).items[1]
  view.select({ person.id })
  return person
end

local function finish_a_building()
  dev.finish_project({ project = query.projects.list({}).items[1].id })
  return query.history.list({ kind = "project.finished" }).items[1]
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

it("follows an entry of the chronicle to its cause, and back", function()
  local event = finish_a_building()
  local cause = assert(query.history.get({ id = event.causes[1] }))
  test.type("Chronicle filter", "Work")
  test.click("Causes of: " .. event.text)
  test.click("Earlier causes of: " .. cause.text)
  assert(shows("why", event.text) and shows("why", cause.text))
  test.click("Back to: " .. event.text)
  test.click("Close What led to this")
  assert(test.text(addon.id .. "/why") == "")
end)

it("opens the same window from an inspector", function()
  test.advance({ hours = 1 })
  local why = assert(query.people.why({ id = select_first().id }))
  test.click("Why")
  test.click("Why: " .. why.options[1].action)
  assert(shows("why", why.summary))
end)

it("sets what happened beside who believes it", function()
  dev.ignite({ building = query.households.list({}).items[1].home })
  test.advance({ hours = 3 })
  local story = query.beliefs.list({}).items[1]
  test.press("t")
  test.click("Who believes: " .. story.versions[1].text)
  assert(shows("truth", story.truth.text) and shows("truth", story.versions[1].holders[1].name))
end)

it("recentres the web of bonds on whoever is clicked", function()
  local bond = query.bonds.list({ person = select_first().id }).items[1]
  test.click("Their web of bonds")
  test.click("In the web: " .. bond.name)
  assert(shows("web", "The bonds of " .. bond.name))
end)

it("recentres the family tree on a relative", function()
  for _, person in ipairs(query.people.list({}).items) do
    local partner = query.people.family({ id = person.id }).partners[1]
    if partner then
      view.select({ person.id })
      test.press("g")
      test.click("In the tree: " .. partner.name)
      assert(shows("family", "The family of " .. partner.name))
      return
    end
  end
  error("Nobody in the hamlet has a partner.")
end)

it("keeps a favourite with the save", function()
  local person = select_first()
  test.click("Favourite")
  test.save_and_load()
  assert(shows("favourites", person.name))
end)

it("tells the village's news until it has been read", function()
  local event = finish_a_building()
  test.press("n")
  assert(shows("since", event.text))
  test.click("I have read these")
  assert(not shows("since", event.text))
end)

it("raises a card for a favourite's news, and keeps it for the next look at them", function()
  local person = select_first()
  test.click("Favourite")
  view.select({})
  local hunger = query.catalog.list({ kind = "needs" }).items[1].id
  dev.set_need({ person = person.id, need = hunger, value = 1 })
  test.advance({ minutes = 1 })
  local event = query.history.list({ about = person.id, kind = "person.failing" }).items[1]
  assert(shows("cards", event.text))
  view.select({ person.id })
  assert(shows("person_news", event.text))
end)

it("does without the packages that it adds to", function()
  test.disable("standard.inspectors")
  test.disable("standard.village")
  test.press("g")
  assert(shows("family", query.people.list({}).items[1].name))
end)

it("leads from any quarrel of yesterday to both who had it", function()
  test.advance({ hours = 30 })
  test.type("Chronicle filter", "Quarrels")
  local quarrels = query.history.list({ kind = "social.disagreement", limit = 4 }).items
  assert(#quarrels > 1)
  for _, quarrel in ipairs(quarrels) do
    test.click("Causes of: " .. quarrel.text)
    test.click("Who believes what")
    for _, person in ipairs(quarrel.people) do
      assert(shows("window", query.things.get({ id = person }).name))
    end
    test.press("escape")
  end
end)
