local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

before_each(function() test.start({}) end)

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
