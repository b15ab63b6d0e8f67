local addon = require("steading.addon")
local test = require("steading.test")

local function shows(words) return test.text():find(words, 1, true) ~= nil end

local function offer(setting)
  setting.id, setting.title = "bell", "Bell"
  local value = addon.setting(setting)
  test.click("Settings")
  test.click("Addon options")
  return value
end

it("a switch is ticked, and reset to its default", function()
  local value = offer({ type = "boolean", default = false })
  assert(not pcall(test.click, "Reset Bell") and shows("already the default"))
  test.click("Bell")
  assert(value() == true)
  test.click("Reset Bell")
  assert(value() == false)
end)

it("a choice is made by its words", function()
  local options = { { value = 1, text = "Low" }, { value = 2, text = "High" } }
  local value = offer({ type = "choice", default = 1, options = options })
  test.type("Bell", "High")
  assert(value() == 2 and shows("Back to the default: Low"))
end)

it("text is kept as it is typed, unless it is too long", function()
  local value = offer({ type = "string", default = "" })
  test.type("Bell", "Old Tom")
  test.type("Bell", ("dong"):rep(1000))
  assert(value() == "Old Tom" and shows("too long"))
end)

it("a number with both ends has a slider and a field that agree", function()
  local value = offer({ type = "integer", default = 5, min = 1, max = 50 })
  test.type("Bell, in digits", "51")
  assert(value() == 5 and shows("at most 50"))
  test.type("Bell", 37)
  assert(value() == 37 and shows("\n37\n") and not shows("at most 50"))
end)

it("a number with an open end is typed", function()
  local value = offer({ type = "number", default = 1, max = 10 })
  test.type("Bell", "-2.5")
  assert(value() == -2.5)
end)

it("what is not a whole number changes nothing", function()
  local value = offer({ type = "integer", default = 3 })
  for _, text in ipairs({ "", "-", "many", "2.5", "1.2.3", "1,000", "0x10", "99999999999" }) do
    test.type("Bell", text)
    assert(value() == 3, text)
  end
  test.click("Reset Bell")
  assert(shows("\n3\n"))
end)
