-- Wounds, marks and danger, as a player sees them.
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local person

before_each(function()
  test.start({ scenario = "hamlet", towns = 0, difficulty = "steady" })
  person = query.people.list({}).items[1].id
  view.select({ person })
end)

it("shows a wound with its days and its effects, and a mark", function()
  dev.wound({ person = person, wound = "break", part = "left_leg" })
  dev.mark({ person = person, mark = "lost_eye", part = "right_eye" })
  assert(shows("Broken bone, left leg"))
  assert(shows("Not dressed"))
  assert(shows("Lost right eye"))
  assert(shows("×0.7"))
end)

it("tells the danger of a grave case, and what would help", function()
  dev.afflict({ person = person, ailment = "fever", grave = true })
  local danger = query.people.health({ id = person }).warnings[1]
  assert(shows("The crisis comes in 36 hours. Chance of death: " .. danger.death_text))
  assert(shows("Medicine would halve the danger"))
end)

it("says what an untimely death leads back to, and the Why window has every step", function()
  dev.modify({ id = "doomed", on = person, figure = "crisis_risk", factor = 10 })
  dev.afflict({ person = person, ailment = "fever", grave = true })
  test.advance({ hours = 38 })
  local death = query.deaths.list({ person = person }).items[1]
  assert(shows("Their death leads back to " .. death.leads_back_to.name))
  test.click("Causes of: " .. death.text)
  assert(shows("It leads back, step by step, to"))
  assert(shows(death.leads_back_to.text))
end)
