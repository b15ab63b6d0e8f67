-- Diet, water and blight, as a player meets them.
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local function first(kind)
  for _, building in ipairs(query.buildings.list({ limit = 200 }).items) do
    if building.kind == kind then return building.id end
  end
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

it("tells what people have eaten and drunk, in the ledger and in their inspector", function()
  test.advance({ days = 1 })
  local person = query.people.list({}).items[1].id
  view.select({ person })
  assert(shows(query.diet.get({ id = person }).groups[1].percent .. "%") and shows("Clean water"))
  test.press("l")
  test.click("Diet")
  assert(shows(query.diet.summary({}).groups[1].percent .. "% of meals") and shows("Illness +40%."))
end)

it("says why a well is clean, and has the water boiled", function()
  test.press("l")
  test.click("Water")
  assert(shows("× 0.35 Drawn from a well") and shows("at its usual level"))
  test.click("Boil the water")
  assert(query.water.get({}).is_boiling)
end)

it("marks a blighted garden, and burns it out", function()
  dev.blight({ building = first("garden") })
  view.select({ first("garden") })
  assert(shows("10% taken hold"))
  test.click("Burn it out")
  assert(query.blight.list({}).total == 0 and not shows("taken hold"))
end)
