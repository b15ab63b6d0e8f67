-- A notice, a back door and a robbery, as a player meets them.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")
local view = require("steading.view")

local function text_of(id) return test.text(addon.id .. "/" .. id) end

local function shows(id, words) return text_of(id):find(words, 1, true) ~= nil end

local function first(items, fits)
  return kit.map(items, function(item) return fits(item) and item end)[1]
end

local function advance_until(has_happened)
  for _ = 1, 40 do
    test.advance({ minutes = 2 })
    if has_happened() then return end
  end
  error("It did not happen in time.")
end

local function start_with_a_town()
  test.start({ scenario = "hamlet", seed = 1, towns = 1 })
  test.advance({ hours = 3 })
end

it("follows a notice from its card to the board, its ward and the map", function()
  start_with_a_town()
  local ward = query.wards.list({}).items[1]
  local notice = assert(dev.start_civic_event({ event = "landslip", ward = ward.id })).event
  test.advance({ hours = 1 })
  local posted = assert(query.notices.get({ id = notice }))
  assert(shows("news", posted.name))
  test.click("Read the notice board")
  assert(text_of("news") == "" and shows("notices", posted.bulletin) and shows("notices", posted.effects[1]))

  test.press("shift+n")
  view.select({ ward.id })
  assert(shows("ward", ward.name) and shows("ward", posted.name))
  test.click("Transit")
  local measures = assert(query.wards.get({ id = ward.id })).measures
  local transit = first(measures, function(measure) return measure.measure == "transit" end)
  assert(shows("by_ward", transit.causes[1].text))

  assert(text_of("overlay") == "")
  test.click("Map it")
  assert(text_of("wards") == "" and shows("overlay", ward.name) and shows("overlay", "Transit"))
  test.type("Measure to show", "Unrest")
  assert(shows("overlay", "Unrest"))
  view.look_at({ x = 0, y = 0 })
  assert(text_of("overlay") == "" and shows("legend", "Move to a town"))
  test.click("Put the overlay of wards away")
  assert(text_of("legend") == "")
end)

it("serves only a villager who is in town, and shows what the town has written down", function()
  start_with_a_town()
  local business = query.businesses.list({}).items[1]
  local villager = query.people.list({ sort = "age", descending = true }).items[2]
  test.click("Wards")
  test.click("Standing")
  assert(shows("standing", "No town has anything to say"))
  test.click("Services")
  assert(shows("services", "must be in"))

  dev.place_person({ person = villager.id, target = business.staff[1].id })
  test.click("Try the back door")
  assert(assert(query.people.civic_record({ id = villager.id })).ticket.channel == "grey")
  dev.set_civic_standing({ person = villager.id, town = business.town, standing = 20 })
  test.click("Standing")
  assert(shows("standing", "20 of 100") and shows("standing", "their turn"))
  test.click("Show " .. villager.name)
  assert(shows("record", "20 of 100"))
end)

it("asks before a robbery, and pauses after each stage until the thief is told", function()
  start_with_a_town()
  local business = first(query.businesses.list({}).items, function(each) return each.open end)
  local thief = query.people.list({ sort = "age", descending = true }).items[2].id
  local function theft() return query.thefts.get({ id = thief }) end
  local function is_waiting() return theft().waiting end
  view.select({ business.id })
  assert(shows("business", "in the till") and not pcall(test.click, "Rob"))

  dev.place_person({ person = thief, target = business.staff[1].id })
  time.set_speed(30)
  test.click("Rob")
  assert(not theft())
  test.click("Rob it")
  assert(time.speed() == 3 and not pcall(test.click, "Press on"))
  advance_until(is_waiting)
  assert(time.speed() == 0 and shows("robbery", "will leave in"))
  test.click("Press on")
  assert(time.speed() == 3)
  advance_until(is_waiting)
  assert(time.speed() == 0)
  test.click("Get away")
  assert(time.speed() == 3 and text_of("robbery") == "")
end)

it("says on every tab that a world has no towns", function()
  test.start({ towns = 0 })
  test.press("shift+n")
  for _, tab in ipairs({ "Notices", "By ward", "Services", "Standing" }) do
    test.click(tab, addon.id .. "/wards")
    assert(shows("wards", "There are no towns"), tab)
  end
end)
