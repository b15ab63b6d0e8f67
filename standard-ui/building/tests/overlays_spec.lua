-- The overlays, as a player meets them.
local addon = require("steading.addon")
local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local ui = require("steading.ui")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function show(overlay, thing)
  view.look_at(thing)
  test.click("Overlays")
  test.type("Overlay", overlay)
end

local function first_of(kind)
  for _, building in ipairs(query.buildings.list({ limit = 200 }).items) do
    if building.kind == kind then return building end
  end
  error("There is no " .. kind)
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

it("goes through every overlay by its key, and ends on the bare map", function()
  local hash = test.hash()
  for _, overlay in ipairs(ui.contributions("map.overlays")) do
    test.press("o")
    assert(test.text(overlay.name) ~= "", overlay.name)
  end
  test.press("o")
  assert(test.text(addon.id .. "/legend") == "" and test.hash() == hash)
end)

it("tells what a source holds", function()
  local source = query.sources.list({ sort = "capacity", descending = true }).items[1]
  show("Sources", source)
  assert(shows("overlay", tostring(source.stock.amount)))
end)

it("tells how full a store is", function()
  local woodpile = first_of("woodpile")
  dev.set_stock({ holder = woodpile.id, good = "wood", amount = 7 })
  show("Stores", woodpile)
  assert(shows("overlay", "7/" .. woodpile.holds[1].capacity))
end)

it("tells where a job is held up", function()
  local job = query.work.list({}).items[1]
  command.work.forbid_job({ job = job.id })
  show("Work", query.things.get({ id = job.building }))
  assert(shows("overlay", "held up"))
end)

it("tells how many of a home's beds are taken", function()
  local household = query.households.list({}).items[1]
  show("Homes", query.things.get({ id = household.home }))
  assert(shows("overlay", #household.members .. "/" .. household.beds))
end)

it("draws no tags from far out, and says so", function()
  show("Sources", { zoom = 0.2 })
  assert(test.text(addon.id .. "/overlay") == "" and shows("legend", "Zoom in"))
end)
