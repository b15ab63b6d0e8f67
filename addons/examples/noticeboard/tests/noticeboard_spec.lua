local check = require("steading.check")
local command = require("steading.command")
local query = require("steading.query")
local test = require("steading.test")

local WINDOW = "example.noticeboard/window"

local function shows(text) return test.text(WINDOW):find(text, 1, true) ~= nil end

local job

before_each(function()
  test.start({ towns = 0 })
  test.advance({ days = 1 })
  job = assert(query.work.list({}).items[1], "A hamlet has a job within a day.")
  test.press("alt+j")
end)

it("has a notice for every job", function()
  for _, each in ipairs(query.work.list({}).items) do
    assert(shows(each.title))
  end
end)

it("raises and lowers a job", function()
  command.work.set_priority({ job = job.id, priority = 3 })
  test.click("Raise: " .. job.title)
  assert(query.work.get({ id = job.id }).priority == 4)
  test.click("Lower: " .. job.title)
  assert(query.work.get({ id = job.id }).priority == 3)
end)

it("gives the world's reason for going no higher", function()
  command.work.set_priority({ job = job.id, priority = 5 })
  local _, rejection = check.work.set_priority({ job = job.id, priority = 6 })
  assert(rejection and shows(rejection.message))
  assert(not pcall(test.click, "Raise: " .. job.title))
end)

it("charts the workers under their job's priority", function()
  local workers = 0
  for _, each in ipairs(query.work.list({}).items) do
    command.work.set_priority({ job = each.id, priority = 2 })
    workers = workers + #each.workers
  end
  assert(shows(("0, %d, 0, 0, 0"):format(workers)))
end)
