local input = require("steading.input")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local function keys() return table.concat(input.keys("ring"), " ") end

before_each(function()
  test.start({ towns = 0 })
  input.action({ id = "ring", title = "Ring", keys = { "alt+r" }, on_press = function() end })
  test.click("Menu")
  test.click("Settings")
  test.click("Keys")
end)

it("a key is added, another removed, and both are reset", function()
  test.click("Add a key to Ring")
  test.press("alt+b")
  assert(keys() == "alt+r alt+b")
  test.click("Remove Alt+R from Ring")
  assert(keys() == "alt+b")
  test.click("Reset Ring")
  assert(keys() == "alt+r")
end)

it("an action can be left with no key", function()
  test.click("Remove Alt+R from Ring")
  assert(keys() == "" and shows("No key"))
end)

it("Escape cancels the wait, and stays on the page", function()
  test.click("Add a key to Ring")
  test.press("escape")
  assert(keys() == "alt+r" and shows("Ring") and not shows("Press a key for"))
end)

it("leaving the page cancels the wait", function()
  test.click("Add a key to Ring")
  test.click("Back")
  test.press("alt+b")
  assert(keys() == "alt+r")
end)

it("Tab is refused, and another key may be tried", function()
  test.click("Add a key to Ring")
  test.press("tab")
  assert(shows("Tab cannot be given"))
  test.press("alt+b")
  assert(keys() == "alt+r alt+b")
end)

it("a shared key is told in words", function()
  test.click("Add a key to Ring")
  test.press("space")
  assert(shows("Shares a key with “Ring”"))
end)
