local addon = require("steading.addon")
local app = require("steading.app")
local card = require("card")
local test = require("steading.test")
local time = require("steading.time")
local ui = require("steading.ui")

local LIST = addon.id .. "/list"

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local function go_wrong()
  test.expect_error(addon.id, function()
    time.after(1, function() error("The well is dry") end)
    test.wait(1)
  end)
end

local function package_of(id)
  for _, package in ipairs(app.packages()) do
    if package.id == id then return package end
  end
end

-- A spec can neither suspend a package nor fill the disk, so it shows the card that either would bring.
local function show_card(kind, package)
  local problem = { id = 1, kind = kind, package = package.id, message = "It went wrong.", count = 1 }
  ui.contribute({ slot = "screen", id = "card", view = function() return card(problem, package) end })
end

it("a problem shows under its package's name until it is dismissed", function()
  go_wrong()
  assert(shows("Problems ran into an error") and shows("The well is dry"))
  test.click("Dismiss the problem in Problems")
  assert(test.text(LIST) == "")
end)

it(
  "a screen reader is listening before the first problem appears",
  function() assert(test.tree(LIST)[1].props.live) end
)

it("reloading a package clears its problems, and says so for a moment", function()
  go_wrong()
  test.click("Reload Problems")
  assert(#app.problems() == 0 and shows("Reloaded Problems"))
  test.wait(3)
  assert(test.text(LIST) == "")
end)

it("a suspended addon can be switched off", function()
  show_card("suspended", { id = "standard.chronicle", name = "Chronicle", origin = "installed" })
  test.click("Switch off Chronicle")
  assert(not package_of("standard.chronicle").enabled)
end)

it("a part of the game's own interface cannot be switched off by one click", function()
  show_card("suspended", { id = "standard.chronicle", name = "Chronicle", origin = "standard" })
  assert(not pcall(test.click, "Switch off Chronicle"))
  assert(shows("can only be switched off from Addons"))
end)

it("a failure to store says what will be lost, and offers no reload", function()
  show_card("storage", { id = "diary", name = "Diary", origin = "installed" })
  assert(shows("Data for Diary is not being kept") and shows("will be forgotten"))
  assert(not shows("Reload"))
end)

-- Only the game can send `app.warned`, so this runs the cards in the spec's own Lua state.
it("a warning has one card however often it is given, until it is put away", function()
  local warnings = require("warnings")
  ui.contribute({ slot = "screen", id = "cards", view = function() return warnings.cards(400) end })
  warnings.add({ text = "The save was cut short." })
  warnings.add({ text = "The save was cut short." })
  test.wait(600)
  test.click("Understood: The save was cut short.")
  assert(not test.text():find("cut short", 1, true))
end)
