-- The work board, as a player meets it.
local addon = require("steading.addon")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local BOARD = addon.id .. "/work"

local function shows(words) return test.text(BOARD):find(words, 1, true) ~= nil end

local function building_job() return query.work.get({ id = query.projects.list({}).items[1].job }) end

local function first_resident() return query.people.list({ sort = "name", limit = 1 }).items[1] end

local function open_board(world)
  world.towns = 0
  test.start(world)
  test.advance({ hours = 3 })
  test.press("j")
end

describe("in a hamlet", function()
  before_each(function() open_board({ scenario = "hamlet" }) end)

  it("lists every open job, and stays open over a reload", function()
    test.reload()
    for _, job in ipairs(query.work.list({}).items) do
      assert(shows(job.title))
    end
    test.click("Close Work board")
    assert(test.text(BOARD) == "")
  end)

  it("raises and pins a job", function()
    local title = building_job().title
    test.click("Priority 5: " .. title)
    test.click("Pin: " .. title)
    assert(building_job().priority == 5 and building_job().pinned)
    test.click("Unpin: " .. title)
    assert(not building_job().pinned)
  end)

  it("puts a forbidden job among those held up, and says why", function()
    local title = building_job().title
    test.click("Forbid: " .. title)
    test.type("Group the jobs", "Held up first")
    local text = test.text(BOARD)
    assert(shows(building_job().blocked))
    assert(text:find(title, 1, true) < text:find("Free to go on", 1, true))
    test.click("Allow: " .. title)
    assert(not building_job().forbidden)
  end)

  it("makes a job someone's own, and releases them", function()
    local job, person = building_job(), first_resident()
    test.click("Choose who does it: " .. job.title)
    test.click("Assign " .. person.name)
    assert(query.people.work({ id = person.id }).assignment == job.id)
    test.click("Release " .. person.name)
    assert(query.people.work({ id = person.id }).assignment == nil)
  end)

  it("tells what a pin adds to a job's worth", function()
    local title = building_job().title
    test.click("Choose who does it: " .. title)
    test.click("What it is worth to " .. first_resident().name)
    assert(not shows("\nPinned\n"))
    test.click("Pin: " .. title)
    assert(shows("\nPinned\n+"))
  end)

  it("will not order anyone into a fire, and says why", function()
    dev.ignite({ building = query.households.list({}).items[1].home })
    local fire
    for _ = 1, 60 do
      test.advance({ minutes = 1 })
      for _, job in ipairs(query.work.list({}).items) do
        fire = job.kind == "douse" and job or fire
      end
      if fire then break end
    end
    test.click("Choose who does it: " .. fire.title)
    assert(not pcall(test.click, "Assign " .. first_resident().name))
    assert(shows("Nobody can be ordered into a fire"))
  end)

  it("forbids a trade to one person and nobody else", function()
    local person = first_resident()
    test.click("Trades")
    test.click(("Forbid to %s: Foraging"):format(person.name))
    for _, resident in ipairs(query.people.list({}).items) do
      local foraging = query.people.work({ id = resident.id }).trades[1]
      assert(foraging.id == "foraging" and foraging.forbidden == (resident.id == person.id))
    end
  end)

  it("forbids a trade to everyone, and lifts that among the standing orders", function()
    test.click("Trades")
    test.click("Forbid to everyone: Hunting")
    assert(query.work.orders({}).forbidden_trades[1] == "hunting")
    test.click("Standing orders")
    test.click("Allow Hunting")
    assert(#query.work.orders({}).forbidden_trades == 0)
  end)

  it("sets the tolerance of risk", function()
    test.click("Standing orders")
    test.type("Tolerance of risk", 20)
    assert(query.work.orders({}).risk_tolerance == 0.2 and shows("Timid"))
  end)

  it("keeps a suspension in sight until it is lifted", function()
    test.click("Standing orders")
    test.click("Suspend all but essential work")
    test.click("Jobs")
    assert(building_job().blocker == "suspended" and shows("You have suspended"))
    test.click("Resume all work")
    assert(not query.work.orders({}).essentials_only)
  end)
end)

describe("in a crowd", function()
  local POPULATION = 200

  before_each(function() open_board({ scenario = "crowd", population = POPULATION }) end)

  it("draws the last resident's trades only once they are scrolled to", function()
    local last = query.people.list({ sort = "name", offset = POPULATION - 1 }).items[1]
    test.click("Trades")
    assert(not shows(last.name))
    test.scroll("Everyone’s trades", POPULATION)
    assert(shows(last.name))
  end)
end)
