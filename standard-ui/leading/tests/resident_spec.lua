-- Giving a resident a profession, a preference and gear, as a player does.
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local hunter

before_each(function()
  test.start({ scenario = "hamlet", towns = 0 })
  hunter = dev.add_person({ given = "Ottilie", family = "Quern", profession = "hunter", age = 30 }).person
  view.select({ hunter })
  test.click("Work", "standard.inspectors/person")
end)

it("changes a profession, and goes round the preferences", function()
  local forager = query.people.calling({ id = hunter }).professions[1]
  test.type("Profession", forager.minds and "Forager (would mind)" or "Forager")
  assert(query.people.calling({ id = hunter }).own_profession_id == "hunter")
  test.click("Preference for Foraging")
  assert(query.people.calling({ id = hunter }).trades[1].preference_id == "preferred")
end)

it("takes a bow away, and gives it back", function()
  test.click("Gear: Weapon")
  test.click("Take away")
  assert(shows("Told to go without."))
  test.click("Give: Bows")
  assert(query.people.work({ id = hunter }).gear[1].good == "bows")
end)
