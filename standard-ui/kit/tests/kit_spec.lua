-- Each component, shown by itself over a real world.
local addon = require("steading.addon")
local app = require("steading.app")
local input = require("steading.input")
local kit = require("init")
local query = require("steading.query")
local test = require("steading.test")
local ui = require("steading.ui")
local view = require("steading.view")

local STAGE = addon.id .. "/stage"

local function show(component) ui.contribute({ slot = "screen", id = "stage", view = component }) end

local function shows(words) return test.text(STAGE):find(words, 1, true) ~= nil end

local function person_at(position, sort)
  return query.people.list({ sort = sort, offset = position - 1, limit = 1 }).items[1]
end

local function name_of(person) return ui.text(person.name) end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

describe("a key", function()
  it("is written as on the keyboard", function()
    assert(kit.key_name("ctrl+l") == "Ctrl+L")
    assert(kit.key_name("ctrl+shift+pageup") == "Ctrl+Shift+Page Up")
    assert(kit.key_name("alt+plus") == "Alt++")
    assert(kit.key_name(".") == ".")
  end)

  it("is named as the player has bound it, or not at all", function()
    input.action({ id = "wave", title = "Wave", keys = { "alt+w" }, on_press = function() end })
    assert(kit.with_key("Wave", "wave") == "Wave (Alt+W)")
    app.bind({ action = addon.id .. "/wave", keys = {} })
    assert(kit.with_key("Wave", "wave") == "Wave")
  end)
end)

describe("a list", function()
  it("reads only the pages in view, however far it is scrolled", function()
    test.start({ scenario = "crowd", population = 150 })
    local deepest = 0
    local function watched(arguments)
      deepest = math.max(deepest, arguments.offset + arguments.limit)
      return query.people.list(arguments)
    end
    show(function() return kit.list({ label = "Everyone", list = watched, row = name_of }) end)
    assert(shows(person_at(1).name) and deepest < 100)
    test.scroll("Everyone", 140)
    assert(shows(person_at(150).name))
  end)

  it("says so when it is empty", function()
    local options = { label = "Nobody", list = query.people.list, filter = { search = "#" }, row = name_of }
    options.empty = kit.empty("No such name")
    show(function() return kit.list(options) end)
    assert(shows("No such name"))
  end)
end)

it("a pager turns the page, and cannot turn back from the first", function()
  show(function()
    local page = kit.page({ name = "people", list = query.people.list, size = 1 })
    return { name_of(page.items[1]), kit.pager(page, { previous = "Back", next = "On" }) }
  end)
  assert(not pcall(test.click, "Back", STAGE))
  test.click("On", STAGE)
  assert(shows(person_at(2).name))
end)

it("a second click on a table's heading reverses its order", function()
  local columns = { { title = "Name", field = "name" } }
  show(function() return kit.sortable_table({ name = "a", list = query.people.list, columns = columns, size = 1 }) end)
  assert(shows(person_at(1, "name").name))
  test.click("Name", STAGE)
  assert(shows(query.people.list({ sort = "name", descending = true }).items[1].name))
end)

it("a row selects its person", function()
  local person = person_at(1)
  show(function() return kit.person_row(person) end)
  test.click(person.name, STAGE)
  assert(view.selection()[1] == person.id)
end)

it("tabs that are short of room shrink to icons, and still answer to their titles", function()
  ui.declare_slot({ name = "spec.tabs" })
  for _, title in ipairs({ "First", "Second" }) do
    local function body() return ui.text(title .. " page") end
    ui.contribute({ slot = "spec.tabs", id = title:lower(), title = title, icon = "star", view = body })
  end
  show(function() return kit.tabs({ slot = "spec.tabs", width = 80 }) end)
  local closed = test.tree(STAGE)[1].children[2].props
  assert(closed.icon and not closed.text)
  test.click("Second", STAGE)
  assert(shows("Second page") and not shows("First page"))
end)

it("a day is dated as the top bar dates it", function()
  local function written(day)
    local date = kit.date_of(day)
    return ("%s %d, %d"):format(date.season, date.day, date.year)
  end
  assert(written(1) == "Spring 1, 1" and written(7) == "Spring 7, 1" and written(8) == "Summer 1, 1")
  assert(written(28) == "Winter 7, 1" and written(29) == "Spring 1, 2")
end)
