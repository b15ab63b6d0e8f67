-- Choices and hurrying, as a player meets them.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function ask()
  local id = dev.ask_choice({ choice = "hungry_travellers", hours = 1 }).id
  test.advance({ minutes = 1 })
  return id
end

before_each(function() test.start({ scenario = "hamlet", seed = 1, towns = 0 }) end)

it("pauses for a choice, shows its costs, and goes on when it has been made", function()
  time.set_speed(10)
  local id = ask()
  local cost = query.choices.get({ id = id }).options[1].costs[1]
  assert(time.speed() == 0 and shows("card", ("%s, of %d"):format(cost.text, cost.stored)))
  assert(shows("card", "the village will choose") and shows("card", "for it."))
  test.click("Fill their cart")
  assert(shows("card", "You chose: Fill their cart") and shows("card", "Paid " .. cost.text))
  test.click("Close")
  assert(time.speed() == 10)
end)

it("keeps one that is put off among the alerts, and tells what the village did", function()
  ask()
  test.click("Decide later")
  assert(shows("waiting", "59 minutes left"))
  test.advance({ hours = 1 })
  assert(not shows("waiting", "left") and shows("settled", "The village chose"))
  test.press("shift+i")
  assert(shows("card", "Hungry people on the road"))
end)

it("hurries until something needs the player, and says what", function()
  test.press("shift+space")
  test.advance({ minutes = 5 })
  assert(time.is_hurrying())
  dev.end_life({ person = query.people.list({}).items[1].id })
  test.advance({ minutes = 5 })
  assert(time.speed() == 0 and shows("stop", time.stopped_by().text))
  test.click("Hurry on")
  assert(time.is_hurrying() and not shows("stop", "Stopped"))
  test.click("60×")
  assert(not time.is_hurrying())
end)
