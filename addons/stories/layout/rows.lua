-- Puts a graph into rows, boxes and labels by turns, so that each link joins one row to the next.
-- Edges between the same two nodes share an arrow, and long arrows to the same node share a lane.
local depths_of = require("layout.depths")
local sizes = require("layout.sizes")

---@class stories.Place
---@field kind "box"|"label"|"lane"
---@field row integer
---@field width number
---@field height number
---@field x number Of its middle.
---@field above stories.Link[]
---@field below stories.Link[]
---@field node? integer The position in the graph of a box's node, or of the one that a label's edges leave.
---@field edges? integer[] The positions of a label's edges in that node.
---@field is_back? boolean
---@field onward? stories.Link The link by which a label or a lane is left.

---@class stories.Link
---@field from stories.Place
---@field to stories.Place
---@field upper stories.Place
---@field lower stories.Place
---@field is_back boolean
---@field upper_x? number Where it meets a box above it.
---@field lower_x? number Where it meets a box below it.

local function add(rows, place)
  place.above, place.below, place.x = {}, {}, 0
  for row = #rows + 1, place.row do
    rows[row] = {}
  end
  table.insert(rows[place.row], place)
  return place
end

local function join(from, to, is_back)
  local link = { from = from, to = to, is_back = is_back }
  link.upper = from.row < to.row and from or to
  link.lower = from.row < to.row and to or from
  table.insert(link.upper.below, link)
  table.insert(link.lower.above, link)
  if from.kind ~= "box" then from.onward = link end
end

-- Goes a row at a time, until it comes to the box or to a lane that already leads there.
local function lead_to(rows, label, box, lanes)
  local step = box.row > label.row and 1 or -1
  local place = label
  while not place.onward do
    local row = place.row + step
    lanes[row] = lanes[row] or add(rows, { kind = "lane", row = row, width = 0, height = 0, is_back = label.is_back })
    join(place, lanes[row], label.is_back)
    if row == box.row then return end
    place = lanes[row]
  end
end

local function add_arrows(rows, node, boxes, lanes)
  local box, labels = boxes[node.id], {}
  for position, edge in ipairs(node.edges) do
    local target, label = boxes[edge.to], labels[edge.to]
    if not label then
      local row = target.row < box.row and box.row - 1 or box.row + 1
      label = add(rows, { kind = "label", row = row, width = 0, height = 0, node = box.node, edges = {} })
      label.is_back = target.row <= box.row
      labels[edge.to] = label
      join(box, label, label.is_back)
      lead_to(rows, label, target, lanes[edge.to])
    end
    table.insert(label.edges, position)
    label.width = math.max(label.width, sizes.width_of(edge.label))
    label.height = label.height + sizes.LINE_HEIGHT
  end
end

---@param nodes steading.StoryGraph.nodes[]
---@param pause fun() Called between pieces of work.
---@return stories.Place[][] rows
---@return table<string, stories.Place> boxes By the id of their node.
return function(nodes, pause)
  local depths, rows, boxes, lanes = depths_of(nodes, pause), {}, {}, {}
  for position, node in ipairs(nodes) do
    pause()
    local row, width = 2 * depths[node.id] + 1, sizes.width_of(node.id) + 2 * sizes.BOX_PADDING
    boxes[node.id] = add(rows, { kind = "box", row = row, width = width, height = sizes.BOX_HEIGHT, node = position })
    lanes[node.id] = { [row] = boxes[node.id] }
  end
  for _, node in ipairs(nodes) do
    pause()
    add_arrows(rows, node, boxes, lanes)
  end
  return rows, boxes
end
