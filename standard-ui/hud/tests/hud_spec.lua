-- The bar, the minimap, alerts and hints, as a player meets them.
local addon = require("steading.addon")
local app = require("steading.app")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")
local time = require("steading.time")
local view = require("steading.view")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function find(nodes, is_wanted)
  for _, node in ipairs(nodes) do
    local found = is_wanted(node) and node or find(node.children, is_wanted)
    if found then return found end
  end
end

local function minimap()
  return find(test.tree(addon.id .. "/minimap"), function(node) return node.kind == "map" end)
end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

describe("the bar", function()
  it("carries on from a pause at the speed that it had", function()
    test.click("10×")
    test.press("space")
    assert(time.speed() == 0)
    test.press("space")
    assert(time.speed() == 10)
  end)

  it("names a key as the player has bound it", function()
    assert(shows("speed", "(Space)"))
    app.bind({ action = addon.id .. "/pause", keys = { "ctrl+p" } })
    assert(shows("speed", "(Ctrl+P)") and not shows("speed", "(Space)"))
  end)

  it("tells how long the food will last, and names no lesser good", function()
    test.start({ scenario = "landfall", towns = 0 })
    local days = math.floor(query.goods.get({ id = "food" }).days_left)
    assert(shows("stocks", days .. " day") and not shows("stocks", "Clay"))
  end)

  it("tells of the weather, the winter ahead and who has no bed", function()
    test.start({ scenario = "landfall", towns = 0 })
    local now = query.clock.now()
    assert(shows("clock", now.weather) and shows("clock", ("Winter comes in %d days"):format(now.days_until_winter)))
    assert(shows("stocks", "12 have no bed") and shows("settlement", query.settlements.list({}).items[1].identity))
  end)
end)

describe("the minimap", function()
  it("marks the selection", function()
    assert((minimap().props.shapes or { {} })[1].kind ~= "circle")
    local person = query.people.list({}).items[1]
    test.pick(person)
    local mark = minimap().props.shapes[1]
    assert(math.abs(mark.x - person.x) <= 0.5 and math.abs(mark.y - person.y) <= 0.5)
  end)

  it("holds still while the camera is near, and goes with it when it is far", function()
    local home = minimap().props.x
    view.look_at({ x = home + 10 })
    assert(minimap().props.x == home)
    view.look_at({ x = home + 150 })
    assert(minimap().props.x > home)
  end)

  it("folds by its button, and opens by its key", function()
    test.click("Fold the map")
    assert(not minimap())
    test.press("shift+m")
    assert(minimap())
  end)

  it("leaves nothing behind when its setting is off", function()
    test.setting("minimap", false)
    assert(test.text(addon.id .. "/minimap") == "")
  end)
end)

describe("an alert", function()
  local function alert_about(key)
    for _, alert in ipairs(query.alerts.list({}).items) do
      if alert.key == key then return alert end
    end
  end

  local function wait_for(is_so, minutes)
    for _ = 1, 200 do
      if is_so() then return end
      test.advance({ minutes = minutes or 10 })
    end
    error("It never came to pass.")
  end

  local function start_fire()
    local home = query.households.list({}).items[1].home
    dev.ignite({ building = home })
    wait_for(function() return alert_about("fire") end, 1)
    return alert_about("fire"), home
  end

  local function leave_firewood(amount, level)
    wait_for(function()
      for _, building in ipairs(query.buildings.list({}).items) do
        local is_store = building.kind == "woodpile" or building.kind == "heap"
        if is_store then dev.set_stock({ holder = building.id, good = "wood", amount = amount }) end
      end
      local alert = alert_about("short.fuel")
      return (alert and alert.level) == level
    end)
    test.wait(2)
    return alert_about("short.fuel")
  end

  it("leads to what it concerns", function()
    local alert, home = start_fire()
    test.click(alert.text)
    assert(view.selection()[1] == home)
  end)

  it("stays away once it is dismissed, and can still be looked up", function()
    local alert = start_fire()
    test.click("Dismiss: " .. alert.text)
    test.wait(5)
    assert(not shows("alerts", alert.text))
    test.click("Alerts")
    assert(shows("alerts", alert.text))
  end)

  it("comes back when it gets worse", function()
    test.click("Dismiss: " .. leave_firewood(3, 1).text)
    assert(shows("alerts", leave_firewood(0, 2).text))
  end)

  it("comes back when its cause ends and returns", function()
    test.click("Dismiss: " .. leave_firewood(0, 2).text)
    leave_firewood(70, nil)
    assert(shows("alerts", leave_firewood(0, 2).text))
  end)

  it("appears where a screen reader is listening", function()
    local function is_alerts(node) return node.props.name == "hud.alerts" end
    local function speaks_alerts(node) return node.props.live and find(node.children, is_alerts) end
    assert(find(test.tree(addon.id .. "/frame"), speaks_alerts))
  end)
end)

describe("the hints", function()
  it("lead to a villager, and end by naming the key that pauses", function()
    test.click("Meet a villager")
    assert(query.people.get({ id = view.selection()[1] }))
    test.click("Next hint")
    assert(shows("hints", "Winter is"))
    test.click("Next hint")
    assert(shows("hints", "Space pauses"))
  end)

  it("tell of orders when a villager is next chosen, and never again", function()
    for _, button in ipairs({ "Meet a villager", "Next hint", "Next hint", "Got it" }) do
      test.click(button)
    end
    assert(not shows("later_hints", "right-click"))
    view.select({ query.people.list({ sort = "age", descending = true }).items[2].id })
    assert(shows("later_hints", "R takes control"))
    test.click("Got it")
    test.start({ scenario = "hamlet", towns = 0 })
    view.select({ query.people.list({}).items[1].id })
    assert(not shows("later_hints", "right-click"))
  end)

  it("stay away in later games once they are skipped", function()
    test.click("Skip the hints")
    test.start({ scenario = "hamlet", towns = 0 })
    assert(test.text(addon.id .. "/hints") == "")
  end)
end)

it("a foreground event raises a card, until it is dismissed", function()
  test.start({ scenario = "hamlet", towns = 0 })
  dev.ignite({ building = query.households.list({}).items[1].home })
  test.advance({ hours = 1 })
  local event = query.history.list({ kind = "fire.noticed", tier = "foreground" }).items[1]
  assert(test.text(addon.id .. "/news"):find(event.text, 1, true))
  test.click(addon.t("alert.dismiss", { title = addon.t("news.fire.noticed") }))
  assert(not test.text(addon.id .. "/news"):find(event.text, 1, true))
end)
