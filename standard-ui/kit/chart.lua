-- A small chart of one series, as a line or as bars.
local map = require("map")
local ticks_for = require("axis")
local ui = require("steading.ui")

local USUAL_WIDTH, USUAL_HEIGHT = 240, 120
-- In pixels. A text shape is centred on its `y`, so the top number needs half a line above the plot.
local LINE_HEIGHT, GAP = 18, 6
-- The part of its column that a bar fills.
local BAR_SHARE = 0.7

---@class kit.ChartOptions
---@field label string Says in words what it shows, for those who cannot see it: "Firewood fell from 40 to 12".
---@field values number[] From left to right. Up to a few hundred.
---@field names? string[] One for each value, written along the bottom. Some are skipped where they would touch.
---@field kind? "line"|"bar" A line unless given.
---@field format? fun(value: number): string Writes the numbers up the side, as with a unit.
---@field color? string Of the line or the bars. The accent unless given.
---@field width? number In pixels. 240 unless given.
---@field height? number In pixels. 120 unless given.
---@field tooltip? string The label unless given.

local function plain_number(value) return ("%.10g"):format(value) end

local function width_of(text) return ui.measure(text, { style = "small" }).width end

local function widest(texts)
  local width = 0
  for _, text in ipairs(texts) do
    width = math.max(width, width_of(text))
  end
  return width
end

-- Where things go. Each value has a column of its own, and `x` is the middle of that.
local function plot_for(options, ticks, numbers)
  local left, right = widest(numbers) + GAP, options.width or USUAL_WIDTH
  local top = LINE_HEIGHT / 2
  local bottom = (options.height or USUAL_HEIGHT) - (options.names and LINE_HEIGHT + GAP or top)
  local plot = { left = left, right = right, bottom = bottom }
  plot.column = math.max(right - left, 1) / math.max(#options.values, 1)
  function plot.x(index) return left + (index - 0.5) * plot.column end
  function plot.y(value) return bottom - (bottom - top) * (value - ticks[1]) / (ticks[#ticks] - ticks[1]) end
  return plot
end

local function draw_scale(shapes, plot, ticks, numbers)
  for index, tick in ipairs(ticks) do
    local y = plot.y(tick)
    local ends = { { x = plot.left, y = y }, { x = plot.right, y = y } }
    table.insert(shapes, { kind = "line", points = ends, stroke = tick == 0 and "muted" or "line", stroke_width = 1 })
    table.insert(
      shapes,
      { kind = "text", x = plot.left - GAP, y = y, text = numbers[index], align = "end", color = "muted" }
    )
  end
end

local function draw_names(shapes, plot, names)
  local stride = math.ceil((widest(names) + GAP) / plot.column)
  local y = plot.bottom + (LINE_HEIGHT + GAP) / 2
  for index = 1, #names, stride do
    local x, reach = plot.x(index), width_of(names[index]) / 2
    if x - reach >= 0 and x + reach <= plot.right + GAP then
      table.insert(shapes, { kind = "text", x = x, y = y, text = names[index], align = "center", color = "muted" })
    end
  end
end

local function draw_line(shapes, plot, values, color)
  local points = map(values, function(value, index) return { x = plot.x(index), y = plot.y(value) } end)
  if #points > 1 then table.insert(shapes, { kind = "line", points = points, stroke = color }) end
  -- The dot marks the latest value, and is all that there is to see of a lone one.
  local last = points[#points]
  if last then table.insert(shapes, { kind = "circle", x = last.x, y = last.y, radius = 3, fill = color }) end
end

local function draw_bars(shapes, plot, values, color)
  local width, ground = plot.column * BAR_SHARE, plot.y(0)
  for index, value in ipairs(values) do
    local x, tip = plot.x(index) - width / 2, plot.y(value)
    local y, height = math.min(tip, ground), math.abs(tip - ground)
    table.insert(shapes, { kind = "rect", x = x, y = y, width = width, height = height, fill = color })
  end
end

local DRAWERS = { line = draw_line, bar = draw_bars }

---A line or bar chart, with round numbers up its side and names along its bottom. Its scale always takes in zero.
---@param options kit.ChartOptions What it shows.
---@return steading.Widget
---@usage return kit.chart({ label = "Wood fell from 40 to 12", values = { 40, 31, 12 }, names = { "1", "2", "3" } })
local function chart(options)
  if not options.label then error("kit.chart needs a label that says what it shows", 2) end
  local draw_values = DRAWERS[options.kind or "line"]
  if not draw_values then error('the kind of a kit.chart is "line" or "bar"', 2) end

  local ticks = ticks_for(options.values)
  local format = options.format or plain_number
  local numbers = map(ticks, function(tick) return format(math.tointeger(tick) or tick) end)
  local plot = plot_for(options, ticks, numbers)

  local shapes = {}
  draw_scale(shapes, plot, ticks, numbers)
  draw_names(shapes, plot, options.names or {})
  draw_values(shapes, plot, options.values, options.color or "accent")
  return ui.canvas({
    width = options.width or USUAL_WIDTH,
    height = options.height or USUAL_HEIGHT,
    label = options.label,
    tooltip = options.tooltip or options.label,
    shapes = shapes,
  })
end

return chart
