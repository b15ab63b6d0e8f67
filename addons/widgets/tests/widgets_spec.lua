local dev = require("steading.dev")
local test = require("steading.test")

local WINDOW = "dev.widgets/window"

local function shows(text) return test.text(WINDOW):find(text, 1, true) ~= nil end

-- A spec has no pointer, so it looks through the ids for this package's own button.
local function toolbar_button()
  for id = 1, 20000 do
    local widget = dev.widget(id)
    if widget and widget.contribution == "dev.widgets/toggle" and widget.kind == "button" then return widget end
  end
  error("The toolbar has no button for the widget inspector.")
end

before_each(function()
  test.start({ towns = 0 })
  test.press("f3")
end)

it("points from when it opens until it closes", function()
  assert(dev.inspected().choosing)
  test.press("f3")
  assert(not dev.inspected().choosing)
end)

it("tells where a widget was made, where it stands and what it was given", function()
  local button = toolbar_button()
  dev.inspect(button.id)
  assert(shows("dev.kit/tool.lua:" .. button.line))
  assert(shows("dev.widgets/toggle") and shows("hud.toolbar") and shows('"eye"'))
end)

it("steps out to the parent, and in again", function()
  local button = toolbar_button()
  dev.inspect(button.id)
  test.click("Parent", WINDOW)
  assert(dev.inspected().widget == button.parent)
  test.click("Child 1: button", WINDOW)
  assert(dev.widget(dev.inspected().widget).parent == button.parent)
end)

it("says so when the widget has gone", function()
  dev.inspect(2000000000)
  assert(shows("left the screen"))
end)
