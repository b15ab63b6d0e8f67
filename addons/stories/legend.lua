-- What the marks on a graph mean.
local addon = require("steading.addon")
local marks = require("marks")
local ui = require("steading.ui")

local WIDTH, HEIGHT = 26, 20
local FRAME = { x = 2, y = 2, width = WIDTH - 4, height = HEIGHT - 4 }

local function entry(name, shapes)
  local text = addon.t("legend." .. name)
  return ui.row({
    gap = 3,
    ui.canvas({ width = WIDTH, height = HEIGHT, label = text, shapes = shapes }),
    ui.text({ text = text, style = "small", lines = 1 }),
  })
end

local function line(look)
  local points = { { x = 4, y = HEIGHT / 2 }, { x = WIDTH - 4, y = HEIGHT / 2 } }
  return { { kind = "line", points = points, stroke = look.color, stroke_width = look.width } }
end

---@return steading.Children
return function()
  return {
    entry("current", marks.add_box({}, FRAME, { state = "current", ends = false })),
    entry("visited", marks.add_box({}, FRAME, { state = "visited", ends = false })),
    entry("ends", marks.add_box({}, FRAME, { state = "unvisited", ends = true })),
    entry("waiting", line(marks.ARROWS.waiting)),
    entry("back", line(marks.ARROWS.back)),
  }
end
