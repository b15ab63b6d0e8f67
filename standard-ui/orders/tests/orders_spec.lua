-- Orders, control and parties, as a player meets them.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function draws(id) return #test.tree(addon.id .. "/" .. id) > 0 end

local function queue_of(person) return query.people.orders({ id = person.id }).queue end

local first, second, green

before_each(function()
  test.start({ scenario = "hamlet", seed = 1, towns = 0 })
  local people = query.people.list({}).items
  first, second =
    table.unpack(kit.map(people, function(one) return not kit.is_child(one) and not one.asleep and one end))
  local home = query.settlements.list({}).items[1]
  green = { x = home.x, y = home.y + 2 }
end)

it("gives, queues, refuses and calls off orders", function()
  test.right_click(green)
  assert(not draws("mark") and not draws("bar"))

  view.select({ first.id })
  test.right_click(green, { ctrl = true })
  test.right_click({ x = green.x + 2, y = green.y }, { shift = true })
  assert(#queue_of(first) == 2 and queue_of(first)[1].crisis and draws("mark") and draws("paths"))
  test.click("Orders")
  assert(shows("tab", "as a crisis order") and shows("tab", "Waiting its turn") and shows("tab", "usual pace"))
  test.click("Call off order 2: Go there")
  assert(#queue_of(first) == 1 and shows("tab", "You called it off."))

  test.click("Attack…")
  test.pick(second)
  assert(shows("notice", "That cannot be done with"))
  test.wait(5)
  assert(not shows("notice", "That cannot") and not draws("mark"))

  test.click("Cancel orders")
  assert(#queue_of(first) == 0 and not pcall(test.click, "Cancel orders"))
  test.click("Go to…")
  test.pick(green)
  assert(queue_of(first)[1].order == "move")
  test.press("x")
  assert(queue_of(first)[1].order == "retreat")
end)

it("keeps a group with the save, and inspects any of it without losing the rest", function()
  test.press("6")
  assert(shows("notice", "Group 6 is empty"))
  view.select({ first.id, second.id })
  test.press("ctrl+6")
  view.select({})
  test.save_and_load()
  test.press("6")
  test.click("Show " .. second.name)
  assert(#view.selection() == 2 and test.text("standard.inspectors/identity"):find(second.name, 1, true))
  test.click("Show " .. second.name)
  assert(#view.selection() == 1)
end)

it("leads a party with nothing selected, and keeps its report", function()
  test.click("Reports")
  assert(shows("reports", "No party has come home yet"))
  test.press("u")

  view.select({ first.id, second.id })
  test.click("Take control")
  test.type("Role of " .. second.name, "Porter")
  view.select({})
  test.right_click(green)
  assert(#queue_of(first) == 1 and #queue_of(second) == 1 and shows("parties", "Go there"))
  test.press("r")
  assert(not draws("bar"))
  test.press("u")
  assert(shows("reports", second.name) and shows("reports", "Porter"))
end)
