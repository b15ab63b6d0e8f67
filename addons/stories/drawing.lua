-- Turns some rows of a plan, and the live state of its graph, into shapes.
local marks = require("marks")
local sizes = require("layout.sizes")

---@class stories.Sheet
---@field plan stories.Plan
---@field nodes steading.StoryGraph.nodes[]
---@field focus stories.Focus
---@field is_quest boolean
---@field first integer The first row to draw.
---@field last integer
---@field x number Where the plan's corner lies on the canvas.
---@field y number

local HEAD_LENGTH, HEAD_WIDTH = 7, 4

local drawing = {}

local function frame_of(sheet, place)
  local band = sheet.plan.bands[place.row]
  local x, y = sheet.x + place.x - place.width / 2, sheet.y + (band.top + band.bottom - place.height) / 2
  return { x = x, y = y, width = place.width, height = place.height }
end

-- A quest takes the first way that fits at once, so whatever still leads from its current step is waiting.
local function look_of_edge(sheet, node, edge)
  if node.state ~= "current" then return marks.ARROWS.selected end
  return (edge.waiting_on or sheet.is_quest) and marks.ARROWS.waiting or marks.ARROWS.open
end

local function look_of_arrow(sheet, node, label)
  local look
  for _, position in ipairs(label.edges) do
    look = look == marks.ARROWS.open and look or look_of_edge(sheet, node, node.edges[position])
  end
  return look
end

-- Gives a look to the links and labels of every arrow that leaves a node.
local function light_arrows(sheet, id, looks)
  local box = sheet.plan.boxes[id]
  for _, links in ipairs({ box.above, box.below }) do
    for _, first in ipairs(links) do
      local link = first.from == box and first or nil
      local look = link and look_of_arrow(sheet, sheet.nodes[box.node], link.to)
      while link do
        looks[link] = look
        link = link.to.onward
      end
    end
  end
end

local function add_head(shapes, tip, direction, color)
  local base = tip.y - direction * HEAD_LENGTH
  local points = { tip, { x = tip.x - HEAD_WIDTH, y = base }, { x = tip.x + HEAD_WIDTH, y = base } }
  table.insert(shapes, { kind = "polygon", points = points, fill = color })
end

-- It runs straight through the rows and slants only between them, so it never passes behind a box or a label.
local function add_link(shapes, sheet, link, look)
  local upper, lower, bands = link.upper, link.lower, sheet.plan.bands
  local upper_x, lower_x = sheet.x + (link.upper_x or upper.x), sheet.x + (link.lower_x or lower.x)
  local has_head = link.to.kind == "box"
  local top = { x = upper_x, y = frame_of(sheet, upper).y + upper.height }
  local bottom = { x = lower_x, y = frame_of(sheet, lower).y }
  local points = {
    top,
    { x = upper_x, y = sheet.y + bands[upper.row].bottom + (upper.kind == "box" and HEAD_LENGTH or 0) },
    { x = lower_x, y = sheet.y + bands[lower.row].top - (lower.kind == "box" and HEAD_LENGTH or 0) },
    bottom,
  }
  table.insert(shapes, { kind = "line", points = points, stroke = look.color, stroke_width = look.width })
  if has_head and link.to == lower then add_head(shapes, bottom, 1, look.color) end
  if has_head and link.to == upper then add_head(shapes, top, -1, look.color) end
end

local function add_words(shapes, text, x, y, color)
  table.insert(shapes, { kind = "text", text = text, x = x, y = y, color = color, style = "code", align = "center" })
end

local function plain_look(part) return part.is_back and marks.ARROWS.back or marks.ARROWS.plain end

local function add_label(shapes, sheet, label)
  local node, top = sheet.nodes[label.node], frame_of(sheet, label).y
  local is_lit = node.id == sheet.focus.selected or node.id == sheet.focus.current
  for line, position in ipairs(label.edges) do
    local edge = node.edges[position]
    local look = is_lit and look_of_edge(sheet, node, edge) or plain_look(label)
    add_words(shapes, edge.label, sheet.x + label.x, top + (line - 0.5) * sizes.LINE_HEIGHT, look.color)
  end
end

local function add_box(shapes, sheet, box)
  local node, frame = sheet.nodes[box.node], frame_of(sheet, box)
  marks.add_box(shapes, frame, node)
  if node.id == sheet.focus.selected then
    table.insert(shapes, marks.around(frame, 3, { stroke = "cool", stroke_width = 6, alpha = 0.35 }))
  end
  add_words(shapes, node.id, sheet.x + box.x, frame.y + frame.height / 2, "ink")
end

---@param sheet stories.Sheet
---@return steading.Shape[]
function drawing.shapes(sheet)
  local shapes, looks = {}, {}
  light_arrows(sheet, sheet.focus.selected, looks)
  if sheet.focus.current then light_arrows(sheet, sheet.focus.current, looks) end
  for row = math.max(1, sheet.first - 1), sheet.last do
    for _, place in ipairs(sheet.plan.rows[row]) do
      for _, link in ipairs(place.below) do
        add_link(shapes, sheet, link, looks[link] or plain_look(link))
      end
      if place.kind == "box" then add_box(shapes, sheet, place) end
      if place.kind == "label" then add_label(shapes, sheet, place) end
    end
  end
  return shapes
end

---The id of the node whose box is at a point of the canvas.
---@param sheet stories.Sheet
---@param x number
---@param y number
---@return string?
function drawing.node_at(sheet, x, y)
  for id, box in pairs(sheet.plan.boxes) do
    local frame = frame_of(sheet, box)
    if x >= frame.x and x <= frame.x + frame.width and y >= frame.y and y <= frame.y + frame.height then return id end
  end
end

return drawing
