-- Lays a story's graph out, once. A large one takes more time than a call is allowed, so it is done in turns.
local dev = require("steading.dev")
local rows_of = require("layout.rows")
local sizes = require("layout.sizes")
local spread = require("layout.spread")
local time = require("steading.time")
local untangle = require("layout.untangle")

---@class stories.Plan
---@field rows stories.Place[][]
---@field boxes table<string, stories.Place> By the id of their node.
---@field bands { top: number, bottom: number }[] The height that each row takes up.
---@field width number

local TURN_SECONDS = 0.08
-- A gap grows by this share of the furthest that a link goes sideways in it, so that none lies flat.
local SLOPE, TALLEST_GAP = 0.12, 70

-- By the key of the story.
local plans, unfinished = {}, {}
local turn_ends = 0

local function pause()
  if os.clock() > turn_ends then coroutine.yield() end
end

local function bands_of(rows)
  local bands, top = {}, 0
  for index, row in ipairs(rows) do
    pause()
    local height, reach = 0, 0
    for _, place in ipairs(row) do
      height = math.max(height, place.height)
      for _, link in ipairs(place.below) do
        reach = math.max(reach, math.abs(link.lower.x - place.x))
      end
    end
    bands[index] = { top = top, bottom = top + height }
    top = top + height + math.floor(math.max(sizes.ROW_GAP, math.min(TALLEST_GAP, reach * SLOPE)))
  end
  return bands
end

-- Links meet a box side by side, so that their heads can be told apart.
local function share_side(box, links, neighbour, field)
  table.sort(links, function(first, second) return first[neighbour].x < second[neighbour].x end)
  for position, link in ipairs(links) do
    link[field] = box.x + box.width * (position / (#links + 1) - 0.5)
  end
end

local function lay_out(nodes)
  local rows, boxes = rows_of(nodes, pause)
  rows = untangle(rows, pause)
  local width = spread(rows, sizes.ROOM, pause)
  for _, box in pairs(boxes) do
    pause()
    share_side(box, box.above, "upper", "lower_x")
    share_side(box, box.below, "lower", "upper_x")
  end
  return { rows = rows, boxes = boxes, bands = bands_of(rows), width = width }
end

local function take_turn(key, began)
  turn_ends = began + TURN_SECONDS
  plans[key] = unfinished[key]()
  if plans[key] then
    unfinished[key] = nil
  else
    time.after(0, function() take_turn(key, os.clock()) end)
  end
end

local plan = {}

---Begins to lay a story out, unless that has been done. It starts a timer, so it cannot be called in a view.
---@param story stories.Story?
function plan.prepare(story)
  if not story or plans[story.key] or unfinished[story.key] then return end
  local began = os.clock()
  local nodes = assert(dev.story_graph({ kind = story.kind, id = story.id })).nodes
  unfinished[story.key] = coroutine.wrap(function() return lay_out(nodes) end)
  take_turn(story.key, began)
end

---@param story stories.Story
---@return stories.Plan? plan Nil until it is ready.
function plan.of(story) return plans[story.key] end

return plan
