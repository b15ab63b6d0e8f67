-- Incidents and fights, as a player meets them.
local addon = require("steading.addon")
local command = require("steading.command")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function count_of(kind, widgets)
  local count = 0
  for _, widget in ipairs(widgets) do
    count = count + (widget.kind == kind and 1 or 0) + count_of(kind, widget.children)
  end
  return count
end

local function advance_until(is_so)
  for _ = 1, 60 do
    if is_so() then return end
    test.advance({ minutes = 1 })
  end
  error("It did not come about within the hour.")
end

local function up_and_grown(person) return not kit.is_child(person) and not person.asleep and person end

local first, second

before_each(function()
  test.start({ scenario = "hamlet", seed = 1, towns = 0 })
  first, second = table.unpack(kit.map(query.people.list({}).items, up_and_grown))
end)

it("lets someone else step into an incident, and tells the roll", function()
  local id = dev.begin_incident({ person = first.id, incident = "wolf_at_the_edge" }).incident
  assert(shows("incidents", "40 minutes left") and shows("incident_markers", "Eyes in the thicket"))
  test.click("Decide")
  test.type("Who steps in", second.name)
  assert(shows("incident", "% chance"))
  test.click("Stare it down")
  assert(query.incidents.get({ id = id }).actor == second.id)
  advance_until(function() return shows("incident", "Rolled") end)
  assert(not shows("incidents", "Eyes") and not shows("outcome", "Eyes"))
end)

it("does not offer the other party to a dispute as the one who steps in", function()
  local id = dev.begin_incident({ person = first.id, incident = "borrowed_pot" }).incident
  local lender = assert(query.people.get({ id = assert(query.incidents.get({ id = id })).people[2] }))
  test.click("Decide")
  assert(pcall(test.type, "Who steps in", first.name) and not pcall(test.type, "Who steps in", lender.name))
end)

it("slows for danger unless told not to, and shows how a fight stands", function()
  time.set_speed(10)
  dev.begin_incident({ person = first.id, incident = "wolves" })
  test.press("i")
  assert(time.speed() == 0, "The world waits for an answer.")
  test.click("Ignore")
  assert(time.speed() == 1)

  test.setting("slow_for_danger", false)
  time.set_speed(10)
  dev.add_beast({ species = "boar", x = first.x, y = first.y + 2 })
  local boar = query.beasts.list({ sort = "id", descending = true, limit = 1 }).items[1]
  view.select({ first.id })
  test.right_click({ id = boar.id, x = boar.x, y = boar.y })
  advance_until(function() return query.people.orders({ id = first.id }).fighting end)
  assert(count_of("canvas", test.tree(addon.id .. "/fighters")) >= 3, "Two bars for the person, and one for the boar.")
  assert(time.speed() == 10)
end)

it("offers the report of a party that comes home", function()
  command.expeditions.send({ people = { first.id }, aim = "scout", x = first.x - 120, y = first.y })
  local party = query.parties.list({ out = true }).items[1]
  test.click("Recall: " .. party.title)
  advance_until(function() return shows("homecoming", party.title) end)
  test.click("Report")
  assert(shows("reports", first.name) and shows("reports", "at your word") and not shows("homecoming", party.title))
end)
