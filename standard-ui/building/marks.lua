-- What tools and overlays draw on the land.
local ui = require("steading.ui")

local WASH_ALPHA = 0.28
local CAPTION_WIDTH = 280

local marks = {}

---@class building.Area
---@field x number Its north-west tile.
---@field y number
---@field width integer In tiles.
---@field height integer

-- A tile's middle is at its whole coordinates, so its edges are half a tile away.
local function edges_of(area)
  local left, top = area.x - 0.5, area.y - 0.5
  return left, top, left + area.width, top + area.height
end

local function line(color, from, to) return { kind = "line", points = { from, to }, stroke = color } end

---A wash of colour with a firm edge. A cross through it says "no" to those who cannot tell the colours apart.
---@param area building.Area
---@param color string
---@param is_crossed? boolean
---@return steading.Widget
function marks.area(area, color, is_crossed)
  local left, top, right, bottom = edges_of(area)
  local width, height = area.width, area.height
  local shapes = {
    { kind = "rect", x = left, y = top, width = width, height = height, fill = color, alpha = WASH_ALPHA },
    { kind = "rect", x = left, y = top, width = width, height = height, stroke = color, stroke_width = 3 },
  }
  if is_crossed then
    table.insert(shapes, line(color, { x = left, y = top }, { x = right, y = bottom }))
    table.insert(shapes, line(color, { x = right, y = top }, { x = left, y = bottom }))
  end
  return ui.shapes({ shapes = shapes })
end

---The middle of an area's northern edge, where its caption goes.
---@param area building.Area
---@return { x: number, y: number }
function marks.top_of(area)
  local left, top, right = edges_of(area)
  return { x = (left + right) / 2, y = top }
end

---@class building.Verdict
---@field allowed boolean
---@field title string What would be marked out.
---@field detail? string Why it cannot be, or what it would take.

---Says above a point whether a click there would be granted.
---@param point { x: number, y: number }
---@param verdict building.Verdict
---@return steading.Widget
function marks.caption(point, verdict)
  return ui.anchor({
    x = point.x,
    y = point.y,
    padding_y = 6,
    ui.panel({
      style = "tag",
      padding_x = 8,
      padding_y = 4,
      gap = 0,
      max_width = CAPTION_WIDTH,
      ui.row({
        gap = 6,
        ui.icon({
          name = verdict.allowed and "check" or "ban",
          size = 16,
          color = verdict.allowed and "good" or "bad",
        }),
        ui.text({ text = verdict.title, style = "strong" }),
      }),
      verdict.detail and ui.text({ text = verdict.detail, style = "small", color = "ink" }),
    }),
  })
end

---@class building.Reading
---@field icon steading.Icon
---@field text? string|integer
---@field color? string

local function reading_row(reading)
  return ui.row({
    gap = 3,
    ui.icon({ name = reading.icon, size = 14, color = reading.color or "accent" }),
    reading.text and ui.text({ text = reading.text, style = "small", color = reading.color or "ink", lines = 1 }),
  })
end

---A small tag of icons and figures over a thing. They are stacked, to keep clear of its neighbours.
---@param thing { id: integer, name: string }
---@param readings building.Reading[]
---@return steading.Widget
function marks.tag(thing, readings)
  local rows = {}
  for index, reading in ipairs(readings) do
    rows[index] = reading_row(reading)
  end
  return ui.anchor({
    key = thing.id,
    entity = thing.id,
    ui.panel({ style = "tag", label = thing.name, padding_x = 5, padding_y = 1, gap = 0, rows }),
  })
end

return marks
