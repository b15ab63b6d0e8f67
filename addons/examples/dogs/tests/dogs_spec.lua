local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function dog() return query.of("example.dogs").list({})[1] end

local function count(kind) return query.history.list({ kind = "example.dogs/" .. kind, limit = 0 }).total end

before_each(function()
  test.start({ towns = 0, population = 6, options = { ["example.dogs/stray_chance"] = 0 } })
  test.advance({ hours = 2, minutes = 1 })
end)

it("brings a hungry stray, whose keeper feeds it", function()
  view.select({ dog().keeper })
  assert(test.text("example.dogs/dog"):find(dog().name .. " is waiting to be fed", 1, true))
  local shown = test.tree("example.dogs/tags")[1]
  assert(shown.kind == "world_sprite" and shown.props.entity == dog().keeper and shown.props.state == "grazing")
  test.advance({ hours = 8 })
  assert(test.text("example.dogs/dog"):find("has been fed", 1, true))
end)

it("barks at a wolf, which warns its keeper", function()
  test.advance({ minutes = 58 - query.clock.now().minute })
  local keeper = query.people.get({ id = dog().keeper })
  assert(dev.add_beast({ species = "wolf", x = math.floor(keeper.x), y = math.floor(keeper.y) }))
  test.advance({ minutes = 3 })
  assert(count("barked") == 1 and test.text("example.dogs/tags"):find("Woof!", 1, true))
  local is_warned = {}
  for _, modifier in ipairs(query.modifiers.list({ on = keeper.id }).items) do
    if modifier.package == "example.dogs" then is_warned[modifier.figure] = true end
  end
  assert(is_warned.nerve and is_warned.walk_pace)
end)

it("leaves when it is not fed", function()
  -- Someone who is under orders does not stop for the dog.
  local people = { dog().keeper }
  for _ = 1, 3 * 4 do
    command.control.release({ people = people })
    assert(command.control.take({ people = people }))
    test.advance({ hours = 6 })
  end
  assert(count("left") == 1 and not dog())
end)

it("comes when someone else calls it", function()
  local former = dog().keeper
  local elders = query.people.list({ sort = "age", descending = true }).items
  local caller = elders[elders[1].id == former and 2 or 1].id
  view.select({ caller })
  test.click("Call " .. dog().name)
  assert(dog().keeper == caller and not query.people.get({ id = former }).fields["example.dogs/has_dog"])
  local _, rejection = command.of("example.dogs").give({ from = caller, to = caller })
  assert(rejection.code == "impossible")
end)

it("finds a new keeper when its own dies", function()
  dev.end_life({ person = dog().keeper })
  test.advance({ days = 1 })
  assert(count("passed") == 1 and query.people.get({ id = dog().keeper }).alive)
end)
