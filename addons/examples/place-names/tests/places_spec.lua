local test = require("steading.test")
local view = require("steading.view")

local OVERLAY = "example.place-names/overlay"

local function name_a_meadow()
  test.click("Mark out a place")
  test.pick({ x = 20, y = 30 })
  test.pick({ x = 24, y = 32 })
  test.type("Name of place 1", "Long Meadow")
end

before_each(function()
  test.start({ towns = 0 })
  test.press("alt+n")
end)

it("outlines the area, and puts up its name", function()
  name_a_meadow()
  local outline = test.tree(OVERLAY)[1].props.shapes[1]
  assert(outline.width == 5 and outline.height == 3)
  assert(test.text(OVERLAY) == "Long Meadow")
end)

it("keeps names with the save, and not for the next world", function()
  name_a_meadow()
  test.save_and_load()
  assert(test.text(OVERLAY) == "Long Meadow")
  test.start({ towns = 0 })
  assert(test.text(OVERLAY) == "")
end)

it("goes to a place, and forgets it", function()
  name_a_meadow()
  test.click("Go to Long Meadow")
  assert(view.camera().x == 22 and view.camera().y == 31)
  test.click("Forget Long Meadow")
  assert(test.text(OVERLAY) == "")
end)

it("brings the window back when the pick is cancelled", function()
  test.click("Mark out a place")
  assert(test.text("example.place-names/window") == "")
  test.press("escape")
  assert(test.text("example.place-names/window"):find("has a name yet", 1, true))
end)
