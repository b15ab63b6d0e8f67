-- How each state of a box or an arrow is drawn, for the graph and its legend alike.
local marks = {}

---@alias stories.Frame { x: number, y: number, width: number, height: number }

marks.ARROWS = {
  plain = { color = "muted", width = 1 },
  back = { color = "cool", width = 1 },
  selected = { color = "ink", width = 2 },
  open = { color = "good", width = 2.5 },
  waiting = { color = "warning", width = 2.5 },
}

local BOXES = {
  unvisited = { color = "muted", alpha = 0.05, width = 1 },
  visited = { color = "good", alpha = 0.25, width = 1.5 },
  current = { color = "accent", alpha = 0.35, width = 3 },
}

---A rounded rectangle, this far outside a frame.
---@param frame stories.Frame
---@param margin number
---@param shape table Its colours.
---@return steading.Shape
function marks.around(frame, margin, shape)
  shape.kind, shape.radius = "rect", 6 + margin
  shape.x, shape.y = frame.x - margin, frame.y - margin
  shape.width, shape.height = frame.width + 2 * margin, frame.height + 2 * margin
  return shape
end

---Adds a box to a list of shapes. An ending has a double line.
---@param shapes steading.Shape[]
---@param frame stories.Frame
---@param node { state: string, ends: boolean }
---@return steading.Shape[] shapes
function marks.add_box(shapes, frame, node)
  local look = BOXES[node.state]
  table.insert(shapes, marks.around(frame, 0, { fill = look.color, alpha = look.alpha }))
  table.insert(shapes, marks.around(frame, 0, { stroke = look.color, stroke_width = look.width }))
  if node.ends then table.insert(shapes, marks.around(frame, -3.5, { stroke = "ink", stroke_width = 1 })) end
  return shapes
end

return marks
