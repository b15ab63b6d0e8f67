-- What a chart draws.
local addon = require("steading.addon")
local kit = require("init")
local test = require("steading.test")
local ui = require("steading.ui")

local function shapes_of(kind, options)
  options.label = "A chart"
  ui.contribute({ slot = "screen", id = "chart", view = function() return kit.chart(options) end })
  local shapes = test.tree(addon.id .. "/chart")[1].props.shapes
  return kit.map(shapes, function(shape) return shape.kind == kind and shape end)
end

local function words_of(options)
  return table.concat(kit.map(shapes_of("text", options), function(shape) return shape.text end), " ")
end

it("has round numbers up its side", function() assert(words_of({ values = { 3, 57 } }) == "0 20 40 60") end)

it("counts whole things in whole numbers", function() assert(words_of({ values = { 0, 1 } }) == "0 1") end)

it("writes fractions plainly", function() assert(words_of({ values = { 0.35 } }) == "0 0.1 0.2 0.3 0.4") end)

it("still has a scale with nothing to show", function() assert(words_of({ values = {} }) == "0 1") end)

it("shows a lone value as a dot", function() assert(#shapes_of("circle", { values = { 5 } }) == 1) end)

it("hangs a negative bar from the line that the others stand on", function()
  local up, down = table.unpack(shapes_of("rect", { kind = "bar", values = { 4, -2 } }))
  assert(math.abs(up.y + up.height - down.y) < 0.01)
  assert(math.abs(up.height - 2 * down.height) < 0.01)
end)

it("skips names that would touch", function()
  local values, names = {}, {}
  for day = 1, 100 do
    values[day], names[day] = day, "Day " .. day
  end
  local _, written = words_of({ values = values, names = names }):gsub("Day", "")
  assert(written >= 2 and written <= 4)
end)

it("carries its label, for those who cannot see it", function()
  shapes_of("line", { values = { 1 } })
  assert(test.tree(addon.id .. "/chart")[1].props.label == "A chart")
end)
