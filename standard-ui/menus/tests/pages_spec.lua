local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")
local time_away = require("time_away")
local ui = require("steading.ui")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local function almanac() return ui.text("Rain") end

local function add_almanac()
  local page = { slot = "menu.pages", id = "almanac", title = "Almanac", view = almanac }
  ui.contribute(page)
end

it("a new game is a landfall unless the player chooses otherwise", function()
  local first = app.scenarios()[1]
  test.click("New game")
  assert(first.id == "landfall" and shows(first.description))
end)

it("a new game explains time away by the figures that a world really has", function()
  test.click("New game")
  assert(shows(("%d game days for every %d real hours"):format(time_away.days, time_away.safe_hours)))
  test.start({ towns = 0 })
  local away = query.time_away.get({})
  for name, figure in pairs(time_away) do
    assert(away[name] == figure, name)
  end
end)

it("an added page opens from the title screen, and Escape leads back", function()
  add_almanac()
  test.click("Almanac")
  assert(shows("Rain"))
  test.press("escape")
  assert(shows("New game") and not shows("Rain"))
end)

it("an added page opens from the pause menu, and the world stays still", function()
  test.start({ towns = 0 })
  add_almanac()
  test.click("Menu")
  test.click("Almanac")
  assert(shows("Rain") and time.speed() == 0)
end)

it("a page hears that the player has left it", function()
  local closed
  add_almanac()
  events.on(addon.id .. "/page_closed", function(record) closed = record.page end)
  test.click("Almanac")
  test.click("Back")
  assert(closed == addon.id .. "/almanac")
end)

it("a tooltip names the menu's key as the player has bound it", function()
  test.start({ towns = 0 })
  assert(shows("Pause, save, load or leave (Esc)"))
  app.bind({ action = addon.id .. "/menu", keys = { "ctrl+m" } })
  assert(shows("Pause, save, load or leave (Ctrl+M)"))
end)

it("an ordinary game says nothing of safe mode or changed content", function()
  test.start({ towns = 0 })
  test.click("Menu")
  assert(not shows("Safe mode") and not shows("The content has changed"))
end)
