local app = require("steading.app")
local query = require("steading.query")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local function residents()
  local by_name = {}
  for _, person in ipairs(query.people.list({}).items) do
    by_name[person.name] = person
  end
  return by_name
end

-- It begins quickly, having no towns.
local function open_crowd_of(population)
  test.click("New game")
  test.type("Scenario", "Crowd")
  test.type("Population", tostring(population))
  test.type("Seed", "7")
  return assert(app.preview_world({ scenario = "crowd", seed = 7, population = population }))
end

it("shows the land and the founders of the seed, and those are what the world has", function()
  local preview = open_crowd_of(6)
  assert(shows(preview.settlement.name) and shows(preview.people[6].name))
  test.type("Seed", "x")
  assert(not shows(preview.settlement.name) and shows("The land shows here"))
  test.type("Seed", "7")
  test.click("Start")
  assert(query.settlements.list({}).items[1].name == preview.settlement.name)
  for _, person in ipairs(preview.people) do
    assert(residents()[person.name], person.name)
  end
end)

it("founders can be changed, rerolled, left behind and taken along, and outlast a change of seed", function()
  local people = assert(open_crowd_of(6).people)
  test.click(people[1].name)
  test.type("Given name", "Zoë ")
  assert(shows("Zoë \n") and shows("Zoë " .. people[1].family))
  test.type("Profession", "Hunter")
  test.type("Strength", 10)
  test.click(people[5].name)
  test.click("Leave behind")
  test.click(people[6].name)
  test.click("Reroll")
  local taken = test.text():match("Take ([^\n]-) along")
  test.click("Take " .. taken .. " along")
  test.click("Back")
  test.type("Seed", "8")
  test.click("Start")
  local found = residents()
  local zoe = assert(query.people.get({ id = found["Zoë " .. people[1].family].id }))
  assert(zoe.profession_id == "hunter")
  assert(found[people[2].name] and found[taken] and not found[people[5].name])
  assert(query.people.list({}).total == 6)
end)

it("a blank name and a child left alone are refused with a reason, and every change can be undone", function()
  local people = assert(open_crowd_of(4).people)
  test.click(people[4].name)
  test.type("Given name", " ")
  assert(shows("It stays " .. people[4].given))
  test.type("Age", 4)
  for place = 1, 2 do
    test.click(people[place].name)
    test.click("Leave behind")
  end
  assert(shows(people[4].given .. " would have no grown-up at home."))
  test.click("Undo changes")
  assert(shows(people[1].name))
  test.press("escape")
  assert(shows("Choose founders"))
end)

it("brings a storyteller with a difficulty, and lets both be changed in play", function()
  open_crowd_of(3)
  assert(shows("No troubles begin"))
  test.type("Difficulty", "Harsh")
  assert(shows("Builds pressure"))
  test.click("Start")
  local chosen = query.storytelling.get({})
  assert(chosen.storyteller_id == "chronicler" and chosen.difficulty_id == "harsh")

  test.click("Menu")
  test.click("World options")
  test.type("Storyteller", "None")
  chosen = query.storytelling.get({})
  assert(chosen.is_calm and chosen.difficulty_id == "harsh")
end)
