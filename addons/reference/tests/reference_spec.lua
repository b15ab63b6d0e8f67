local dev = require("steading.dev")
local test = require("steading.test")

local WINDOW = "dev.reference/window"
local FIELD = "Search the reference"

local function shows(text) return test.text(WINDOW):find(text, 1, true) ~= nil end

before_each(function()
  test.start({ towns = 0 })
  test.press("f1")
end)

it("opens the best match, with its fields and example", function()
  local best = dev.reference({ search = "people why" }).items[1]
  test.type(FIELD, "people why")
  assert(shows(best.usage) and shows(best.example) and shows(best.gives[1].name))
end)

it("opens another by a click or by the arrow keys", function()
  local entries = dev.reference({ search = "camera" }).items
  test.type(FIELD, "camera")
  test.click(entries[3].name, WINDOW)
  assert(shows(entries[3].example))
  test.press("up", FIELD)
  assert(shows(entries[2].example) and not shows(entries[3].example))
end)

it("can show every entry", function()
  for _ = 1, dev.reference({ limit = 0 }).total do
    test.press("down", FIELD)
  end
end)

it("says when nothing matches", function()
  test.type(FIELD, "zzzz")
  test.press("down", FIELD)
  assert(shows("No entry holds"))
end)

it("closes on its key while the field has the keyboard", function()
  test.press("f1", FIELD)
  assert(test.text(WINDOW) == "")
end)
