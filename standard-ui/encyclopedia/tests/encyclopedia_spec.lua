-- Looking things up, as a player does.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local sections = require("sections")
local shelf = require("shelf")
local test = require("steading.test")
local ui = require("steading.ui")

local WINDOW = addon.id .. "/window"

local function shows(words) return test.text(WINDOW):find(words, 1, true) ~= nil end

local function search(text)
  test.type("Search the encyclopedia", text)
  test.wait(1)
end

before_each(function() test.start({ scenario = "hamlet", seed = 1, towns = 0 }) end)

it("links lead from a good to what makes it and where, and back again", function()
  test.press("shift+h")
  test.click("Bread, under Goods")
  test.click("Read about Bake bread")
  test.click("Read about Bakery")
  assert(shows(query.catalog.get({ kind = "buildings", id = "bakery" }).description))
  test.click("Last entry")
  assert(shows("minutes of work"))
end)

it("a search looks in sections that have not been opened", function()
  test.press("shift+h")
  search("  MOSSB ")
  test.click("Mossback, under Beasts")
  assert(shows("As big as a woodpile"))
  search("%[")
  assert(shows("Nothing goes by that name"))
end)

it("the pause menu has it as a page", function()
  test.click("Menu")
  test.click("Encyclopedia")
  test.click("List the entries under Seasons")
  assert(test.text(addon.id .. "/page"):find("before dawn", 1, true))
end)

it("another package's link opens it at an entry", function()
  test.press("l")
  test.click("Look up Food in the encyclopedia")
  assert(shows("Any of these will do"))
end)

it("every entry has a page with no blank left in it, and none names a hidden faction", function()
  local factions = kit.all(query.catalog.list, { kind = "factions" })
  local secrets = kit.map(factions, function(faction) return faction.is_hidden and faction.name end)
  assert(#secrets > 0)
  local draw
  ui.contribute({ slot = "screen", id = "entry", view = function() return draw and draw() end })
  for _, section in ipairs(sections.all) do
    for _, entry in ipairs(shelf.all(section.kind)) do
      draw = function() return section.page(entry.definition) end
      local text = test.text(addon.id .. "/entry")
      assert(not text:find("[{_]"), text)
      for _, secret in ipairs(secrets) do
        assert(not text:find(secret, 1, true), text)
      end
    end
  end
end)
