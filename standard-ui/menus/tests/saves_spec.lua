local app = require("steading.app")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

before_each(function()
  test.start({ towns = 0 })
  test.click("Menu")
  test.click("Save")
  test.submit("Save name", "Before winter")
  test.click("Load")
end)

it("a save is deleted only once the player has confirmed it", function()
  test.click("Delete Before winter")
  assert(#app.saves() == 1)
  test.click("Delete for good")
  assert(#app.saves() == 0)
  assert(shows("Deleted “Before winter”.") and shows("will be listed here"))
end)

it("a player who thinks better of deleting keeps the save", function()
  test.click("Delete Before winter")
  test.click("Keep")
  assert(#app.saves() == 1 and not shows("cannot be undone"))
end)

it("leaving the page drops the question", function()
  test.click("Delete Before winter")
  test.press("escape")
  test.click("Load")
  assert(not shows("cannot be undone"))
end)

it("an import that brings no save claims none", function()
  test.click("Import")
  assert(#app.saves() == 1 and not shows("Imported"))
end)

it("two worlds of one seed are listed apart", function()
  local first = app.status().world
  test.start({ towns = 0 })
  app.save({ name = "Second try" })
  test.click("Menu")
  test.click("Load")
  local _, headings = test.text():gsub("Begun ", "")
  assert(first ~= app.status().world and headings == 2)
  assert(test.text():find("Open now.*Second try.*Begun.*Before winter"))
end)
