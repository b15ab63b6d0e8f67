local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

before_each(function() test.start({ towns = 0 }) end)

it("finishes the selected project", function()
  local site = query.projects.list({}).items[1].id
  view.select({ site })
  test.click("Arrange")
  test.click("Finish the project")
  assert(query.projects.get({ id = site }) == nil)
end)

it("offers each of a person's needs", function()
  view.select({ query.people.list({}).items[1].id })
  test.click("Arrange")
  for _, need in ipairs(query.catalog.list({ kind = "needs" }).items) do
    assert(test.text("dev.commands/person"):find(need.name, 1, true), need.name)
  end
end)

it("sets the selected building alight", function()
  local home = query.households.list({}).items[1].home
  view.select({ home })
  test.click("Arrange")
  test.click("Set it alight")
  assert(query.buildings.get({ id = home }).fire)
end)

it("stocks a store of food with one kind of it", function()
  local pantry = query.goods.ledger({ id = "food" }).places[1].id
  view.select({ pantry })
  test.click("Arrange")
  test.type("Another good", "Cheese")
  test.type("Set Cheese", 2)
  assert(query.goods.get({ id = "cheese" }).stored == 2)
end)

it("hands a person a good, and says when it is more than they can carry", function()
  local person = query.people.list({}).items[1].id
  view.select({ person })
  test.click("Arrange")
  test.type("Another good", "Stone")
  test.type("Set Stone", 1)
  test.type("Set Stone", 20)
  assert(query.goods.get({ id = "stone" }).carried == 1)
  assert(test.text("dev.commands/person"):find("It can hold", 1, true))
end)
