-- The land, its pedlar and its masterworks, as a player meets them.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local WINDOW = addon.id .. "/land"

local function shows(words) return test.text(WINDOW):find(words, 1, true) ~= nil end

before_each(function() test.start({ scenario = "landfall", seed = 1, towns = 0 }) end)

it("tells of each of the land's riches and lacks", function()
  test.press("shift+l")
  local told = 0
  for _, endowment in ipairs(query.land.endowments({}).items) do
    if endowment.title and shows(endowment.title) then told = told + 1 end
  end
  assert(told == 7)
end)

it("leads from a pedlar's notice to a purchase", function()
  dev.bring_pedlar({})
  test.click("Deal", addon.id .. "/pedlar_notice")
  local offer = query.pedlars.get({}).stall.sells[1]
  test.click("Buy 1: " .. offer.name, WINDOW)
  assert(query.pedlars.get({}).stall.sells[1].amount == offer.amount - 1)
  assert(shows("Any further dealing is up to you."))
end)

it("shows a masterwork with its history, and sells it", function()
  dev.make_masterwork({ person = query.people.list({}).items[1].id, good = "stone_tools" })
  dev.bring_pedlar({})
  test.press("shift+l")
  test.click("Quality", WINDOW)
  assert(shows("Daylong") and shows("of stone and wood"))
  test.click("Sell for 24", WINDOW)
  assert(not shows("Daylong"))
end)

it("gives a masterwork to another resident", function()
  local people = query.people.list({}).items
  dev.make_masterwork({ person = people[1].id, good = "stone_tools" })
  test.press("shift+l")
  test.click("Quality", WINDOW)
  test.click("Give away", WINDOW)
  test.type("Give it to…", people[2].name)
  assert(shows("Give away"))
  local given = query.heirlooms.list({ person = people[2].id }).items
  assert(given[#given].name == "Daylong")
end)
