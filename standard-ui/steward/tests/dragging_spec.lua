-- What the pointer does on the work board.
local query = require("steading.query")
local test = require("steading.test")
local ui = require("steading.ui")

local function building_job() return query.work.get({ id = query.projects.list({}).items[1].job }) end

it("moves a job between shelves, gives it to whoever is dropped on it, and sorts people by a skill", function()
  test.start({ scenario = "hamlet", towns = 0 })
  test.advance({ hours = 3 })
  test.press("j")
  local title = building_job().title
  local eldest = query.people.list({ sort = "age", descending = true, limit = 1 }).items[1]
  test.drag(eldest.name, "Pin: " .. title)
  assert(building_job().assigned[1] == eldest.id)

  test.click("Priorities")
  test.drag("Job to move: " .. title, "Top priority: worked on out of hours too")
  assert(building_job().priority == 5)
  test.right_click("Job to move: " .. title)
  test.click("Low priority: after most other work")
  assert(building_job().priority == 2)

  test.click("Trades")
  local trade = query.people.work({ id = eldest.id }).trades[1]
  test.click("Sort by skill: " .. trade.name)
  local shown, after = test.text("standard.steward/trades"), 1
  for _, person in ipairs(query.people.list({ sort = "skills." .. trade.id, descending = true }).items) do
    after = assert(shown:find(person.name, after, true), person.name)
  end
end)

it("brings a covered window forward with its key, before that closes it", function()
  test.start({ scenario = "hamlet", towns = 0 })
  for _, key in ipairs({ "j", "l", "p", "j" }) do
    test.press(key)
  end
  assert(#ui.windows() == 3 and ui.windows()[1].name == "standard.steward/work")
  test.press("j")
  test.press("escape")
  assert(#ui.windows() == 1 and ui.windows()[1].name == "standard.steward/ledger")
end)
