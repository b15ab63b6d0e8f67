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

before_each(function() test.start({ scenario = "hamlet" }) end)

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

  it("tells of an empty store in words", function()
    local good = query.goods.list({}).items[1]
    for _, building in ipairs(query.buildings.list({}).items) do
      dev.set_stock({ holder = building.id, good = good.good, amount = 0 })
    end
    assert(shows("stocks", "None left. " .. good.name))
  end)
end)

describe("the minimap", function()
  it("marks the selection", function()
    assert(not minimap().props.shapes)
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
    test.press("m")
    assert(minimap())
  end)

  it("leaves nothing behind when its setting is off", function()
    test.setting("minimap", false)
    assert(test.text(addon.id .. "/minimap") == "")
  end)
end)

describe("an alert", function()
  it("shows until it is dismissed", function()
    dev.finish_project({ project = query.projects.list({}).items[1].id })
    assert(shows("alerts", "A building is finished"))
    test.click("Dismiss: A building is finished")
    assert(not shows("alerts", "A building is finished"))
  end)

  it("appears where a screen reader is listening", function()
    local region = find(test.tree(addon.id .. "/frame"), function(node) return node.props.live end)
    assert(find(region.children, function(node) return node.props.name == "hud.alerts" end))
  end)
end)

describe("the hints", function()
  it("lead to a villager, and end by naming the key that pauses", function()
    test.click("Meet a villager")
    assert(query.people.get({ id = view.selection()[1] }))
    test.click("Next hint")
    assert(shows("hints", "Space pauses"))
  end)

  it("stay away in later games once they are skipped", function()
    test.click("Skip the hints")
    test.start({ scenario = "hamlet" })
    assert(test.text(addon.id .. "/hints") == "")
  end)
end)
