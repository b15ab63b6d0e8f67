local events = require("steading.events")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local WINDOW = "dev.events/window"

local function place_of(text) return test.text(WINDOW):find(text, 1, true) end

local function ring(text) events.emit("bell", { text = text, weight = 12 }) end

before_each(function()
  test.start({ towns = 0 })
  test.press("f4")
  test.click("Clear", WINDOW)
end)

it("lists the newest first", function()
  ring("matins")
  ring("vespers")
  assert(place_of("vespers") < place_of("matins"))
end)

it("hears the interface while it is closed", function()
  test.press("f4")
  view.select({ query.people.list({}).items[1].id })
  test.press("f4")
  assert(place_of("view.selected"))
end)

it("filters what it has, and what comes later", function()
  ring("matins")
  ring("vespers")
  test.type("Filter events", "VESP")
  ring("compline")
  ring("late vespers")
  assert(place_of("2 of 4") and place_of("late vespers") and not place_of("matins"))
end)

it("keeps nothing while it is paused", function()
  test.click("Pause the list")
  ring("matins")
  test.click("Pause the list")
  ring("vespers")
  assert(place_of("vespers") and not place_of("matins"))
end)

it("shows the chosen record until it is cleared", function()
  ring("matins")
  test.click("No. 1: dev.events/bell")
  assert(place_of("weight = 12"))
  test.click("Clear", WINDOW)
  assert(place_of("0 of 0") and not place_of("weight"))
end)

it("takes events that carry no table", function()
  events.emit("bare")
  events.emit("number", 3)
  assert(place_of("2 of 2"))
end)

it("forgets the oldest past five hundred, filtered or not", function()
  test.type("Filter events", "odd")
  for number = 1, 520 do
    ring(("%s %d."):format(number % 2 == 1 and "odd" or "even", number))
  end
  assert(place_of("250 of 500") and place_of("odd 519."))
  test.scroll("Events heard", 240)
  assert(place_of("odd 21.") and not place_of("odd 19."))
end)
