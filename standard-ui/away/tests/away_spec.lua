-- Choosing that time passes, and coming back to find that it has.
local addon = require("steading.addon")
local command = require("steading.command")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")

local function text_of(id) return test.text(addon.id .. "/" .. id) end

-- An hour away is a little over two hours of the world's.
local function go_away() assert(command.time_away.begin({ seconds = 3600 })) end

before_each(function() test.start({ scenario = "hamlet", seed = 1, towns = 0 }) end)

it("is off until the player chooses it in the menu", function()
  assert(not query.time_away.get({}).passes)
  test.click("Menu")
  test.click("Time passes while I am away")
  assert(query.time_away.get({}).passes)
end)

it("shows the catching up, and then holds the world still for the report", function()
  command.time_away.choose({ passes = true })
  time.set_speed(3)
  go_away()
  test.advance({ hours = 1 })
  assert(text_of("progress"):find("43%", 1, true) and text_of("report") == "")
  test.advance({ hours = 2 })
  local report = assert(query.time_away.get({}).report)
  assert(text_of("progress") == "" and text_of("report"):find(report.summary[1], 1, true) and time.speed() == 0)
  test.click("Carry on")
  assert(text_of("report") == "" and time.speed() == 3)
end)

it("keeps a report with the save until it is put away, and shows the next one too", function()
  command.time_away.choose({ passes = true })
  go_away()
  test.advance({ hours = 3 })
  test.save_and_load()
  test.click("Carry on")
  test.save_and_load()
  assert(text_of("report") == "")
  go_away()
  test.advance({ hours = 3 })
  assert(text_of("report") ~= "")
end)
