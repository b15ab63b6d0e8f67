local test = require("steading.test")

local WINDOW = "dev.console/window"

local function shows(text) return test.text(WINDOW):find(text, 1, true) ~= nil end

local function value_among(widgets)
  for _, widget in ipairs(widgets) do
    local value = widget.kind == "input" and widget.props.value or value_among(widget.children)
    if value then return value end
  end
end

local function after(key)
  test.press(key, "Lua")
  return value_among(test.tree(WINDOW))
end

local function completed(text)
  test.type("Lua", text)
  return after("tab")
end

local function open()
  test.start({ towns = 0 })
  test.press("`")
end

before_each(open)

it("shows a value, or what went wrong", function()
  test.submit("Lua", "6 * 7")
  test.submit("Lua", "error('spilt ' .. 'milk')")
  assert(shows("42") and shows("spilt milk"))
end)

it("closes when its key is typed in the empty field", function()
  test.type("Lua", "`")
  assert(test.text(WINDOW) == "")
end)

describe("history", function()
  it("walks back to the oldest line, and forward to what was being typed", function()
    for _, line in ipairs({ "1", "2", "2" }) do
      test.submit("Lua", line)
    end
    test.type("Lua", "half")
    assert(after("up") == "2")
    assert(after("up") == "1")
    assert(after("up") == "1")
    assert(after("down") == "2")
    assert(after("down") == "half")
    assert(after("down") == "half")
  end)

  it("lasts into another world", function()
    test.submit("Lua", "1 + 1")
    open()
    assert(after("up") == "1 + 1")
  end)
end)

describe("Tab", function()
  it("finishes a global, and a field of a module", function()
    assert(completed("tostr") == "tostring")
    assert(completed("print(query.people.li") == "print(query.people.list")
    assert(completed("'at '..query.clo") == "'at '..query.clock")
  end)

  it("goes as far as the candidates agree, and shows them until the next edit", function()
    test.submit("Lua", "shed = { barley = 1, barrow = 2 }")
    test.click("Clear", WINDOW)
    assert(completed("shed.") == "shed.bar")
    assert(shows("barley  barrow"))
    test.type("Lua", "shed.barl")
    assert(not shows("barrow"))
  end)

  it("leaves alone what leads nowhere", function()
    for _, line in ipairs({ "nowhere.at.al", "math.pi.", "view.camera().", "1.5" }) do
      assert(completed(line) == line)
      assert(shows("No name starts that way."))
    end
  end)
end)
