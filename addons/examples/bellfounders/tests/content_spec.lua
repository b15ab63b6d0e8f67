local query = require("steading.query")
local test = require("steading.test")

local function has_family(name)
  ---@type table
  local names = assert(query.catalog.get({ kind = "names", id = "frontier" }))
  for _, family in ipairs(names.families) do
    if family == name then return true, #names.families end
  end
end

before_each(function() test.start({ scenario = "bellfounders" }) end)

it("begins with one bell tower", function()
  local towers = 0
  for _, building in ipairs(query.buildings.list({}).items) do
    if building.name:find("Bell tower", 1, true) then towers = towers + 1 end
  end
  assert(towers == 1)
end)

it("offers the tower in the build menu, among its family", function()
  test.press("b")
  test.click("Civic")
  test.click("Bell tower", "standard.building/menu")
  assert(test.text("standard.building/menu"):find("Company for 10 people", 1, true))
end)

it("adds a trait", function() assert(query.catalog.get({ kind = "traits", id = "merry" }).name == "Merry") end)

it("adds family names, and keeps those that were there", function()
  local is_there, count = has_family("Ringrose")
  assert(is_there and count > 3)
end)

it("plays on the same after a save", function()
  test.advance({ days = 1 })
  local hash = test.hash()
  test.save_and_load()
  assert(test.hash() == hash)
end)
