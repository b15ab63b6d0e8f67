-- The ledger, as a player meets it.
local addon = require("steading.addon")
local query = require("steading.query")
local test = require("steading.test")
local ui = require("steading.ui")

local LEDGER = addon.id .. "/ledger"

local function shows(words) return test.text(LEDGER):find(words, 1, true) ~= nil end

local function never_had()
  for _, stock in ipairs(query.goods.list({}).items) do
    if not stock.known then return stock end
  end
end

before_each(function()
  test.start({ scenario = "landfall", towns = 0 })
  test.advance({ days = 2 })
end)

it("opens at food, and tells where it is and how long it will last", function()
  test.press("l")
  local stock = assert(query.goods.get({ id = "food" }))
  local place = query.goods.ledger({ id = "food" }).places[1]
  assert(shows(stock.available .. "\nAvailable"))
  assert(shows(place.name .. "\n" .. place.amount))
  assert(shows("If no more came, it would last"))
  assert(shows(query.goods.transfers({ good = "food" }).items[1].text))
end)

it("hides a good that there has never been until it is asked for", function()
  test.press("l")
  local turn = "Turn to " .. never_had().name
  assert(not shows(turn))
  test.click("Show goods never had")
  test.click(turn)
  assert(shows("There has never been any here."))
end)

it("forbids work on a group, which its goods cannot then lift", function()
  test.press("l")
  test.click("Forbid work")
  assert(query.goods.get({ id = "berries" }).forbidden)
  test.click("Berries in the ledger")
  assert(not pcall(test.click, "Allow work") and shows("A ban on another page covers this"))
  test.click("Turn to Food")
  test.click("Allow work")
  assert(not query.goods.get({ id = "berries" }).forbidden)
end)

it("names the bottleneck when the player's own order starves the stores", function()
  test.press("l")
  test.click("Forbid work")
  test.advance({ days = 2 })
  assert(shows(query.goods.ledger({ id = "food" }).bottleneck.text))
end)

it("opens at a good from a link that another view has placed", function()
  local function link() return ui.slot({ name = "steward.ledger_link", props = { good = "wood" } }) end
  ui.contribute({ slot = "hud.left", id = "link", view = link })
  local wood = assert(query.goods.get({ id = "wood" }))
  test.click(wood.name .. " in the ledger")
  assert(shows(query.goods.transfers({ good = "wood" }).items[1].text))
end)

it("has words for every good's page, and leaves the world as it was", function()
  local hash = test.hash()
  test.press("l")
  test.click("Show goods never had")
  for _, stock in ipairs(query.goods.list({}).items) do
    test.click("Turn to " .. stock.name)
    assert(not test.text(LEDGER):find("[{}_]"), stock.name)
  end
  assert(test.hash() == hash)
end)
