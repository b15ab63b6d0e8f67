local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local CARD = "example.calling-card/card"
local STANDARD = "standard.inspectors/person"

local person

before_each(function()
  test.start({ towns = 0 })
  test.advance({ hours = 2 })
  person = query.people.list({}).items[1]
  view.select({ person.id })
end)

it("stands in for the standard inspector until it is switched off", function()
  assert(test.text(CARD):find(person.name, 1, true))
  assert(test.text(STANDARD) == "")
  test.disable("example.calling-card")
  assert(test.text(STANDARD):find(person.name, 1, true))
end)

it("has the standard tabs on its back", function()
  assert(test.text("standard.inspectors/life") == "")
  test.click("Turn over")
  assert(test.text("standard.inspectors/life") ~= "")
end)

it("leaves a building to its own inspector", function()
  view.select({ query.buildings.list({}).items[1].id })
  assert(test.text(CARD) == "")
end)

it("can be put away", function()
  test.click("Put the card away")
  assert(#view.selection() == 0)
end)
