-- A bar for each priority, as tall as the number of people who work at it.
local addon = require("steading.addon")
local query = require("steading.query")
local ui = require("steading.ui")

local PRIORITIES = 5
local COLUMN_WIDTH, BAR_WIDTH = 44, 28
local BASELINE, TALLEST_BAR, LINE_HEIGHT = 62, 42, 18

local function hands_by_priority()
  local hands = { 0, 0, 0, 0, 0 }
  for _, job in ipairs(query.work.list({ limit = 200 }).items) do
    hands[job.priority] = hands[job.priority] + #job.workers
  end
  return hands
end

-- The `y` of a text is the middle of its line.
local function add_bar(shapes, priority, count, most)
  local middle = (priority - 0.5) * COLUMN_WIDTH
  local height = math.max(2, TALLEST_BAR * count / most)
  local left, top = middle - BAR_WIDTH / 2, BASELINE - height
  table.insert(shapes, { kind = "rect", x = left, y = top, width = BAR_WIDTH, height = height, fill = "accent" })
  table.insert(
    shapes,
    { kind = "text", x = middle, y = BASELINE + LINE_HEIGHT / 2, text = priority, style = "small", align = "center" }
  )
  if count == 0 then return end
  table.insert(
    shapes,
    { kind = "text", x = middle, y = top - LINE_HEIGHT / 2, text = count, style = "small", align = "center" }
  )
end

---@return steading.Widget
return function()
  local hands, shapes = hands_by_priority(), {}
  local most = math.max(1, table.unpack(hands))
  for priority, count in ipairs(hands) do
    add_bar(shapes, priority, count, most)
  end
  local words = addon.t("chart.reading", { counts = table.concat(hands, ", ") })
  return ui.column({
    ui.text({ text = addon.t("chart"), style = "label", align = "center" }),
    ui.canvas({
      width = PRIORITIES * COLUMN_WIDTH,
      height = BASELINE + LINE_HEIGHT + 2,
      label = words,
      tooltip = words,
      shapes = shapes,
    }),
  })
end
