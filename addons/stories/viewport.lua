-- The part of a graph that is in view. A scroll goes only up and down, so a drag or a slider moves it sideways.
-- A canvas holds only so much, so a node is brought into view by drawing from just above it.
local addon = require("steading.addon")
local drawing = require("drawing")
local kit = require("standard.kit")
local plans = require("layout.plan")
local showing = require("showing")
local sizes = require("layout.sizes")
local ui = require("steading.ui")

-- In pixels. A node no further down than this can be seen without scrolling.
local IN_SIGHT = 360
-- What one canvas holds, so that drawing it is well within the time that a call is allowed.
local MOST_PLACES, TALLEST = 110, 12000

local first, pan, serial = 1, 0, nil

local function bring_into_view(plan, box, room)
  first = plan.bands[box.row].bottom <= IN_SIGHT and 1 or math.max(1, box.row - 2)
  pan = box.x - room / 2
end

-- The furthest row that fits on a canvas with `start`, going down (1) or up (-1).
local function reach(plan, start, step)
  local row, places = start, #plan.rows[start]
  while plan.rows[row + step] do
    places = places + #plan.rows[row + step]
    local is_full = places > MOST_PLACES or math.abs(plan.bands[row + step].top - plan.bands[start].top) > TALLEST
    if is_full and row ~= start then break end
    row = row + step
  end
  return row
end

local function turner(plan, name, is_beyond, row)
  local count = 0
  for _, box in pairs(plan.boxes) do
    if is_beyond(box.row) then count = count + 1 end
  end
  return count > 0
    and ui.button({
      key = name,
      icon = name == "above" and "up" or "down",
      text = addon.t(name, { count = count }),
      tooltip = addon.t(name .. ".tooltip"),
      style = "quiet",
      padding_y = 2,
      on_click = function() first = row end,
    })
end

local function canvas(story, sheet)
  return ui.canvas({
    key = "canvas",
    label = addon.t("graph", { id = story.id }),
    height = sheet.y + sheet.plan.bands[sheet.last].bottom + sizes.MARGIN,
    shapes = drawing.shapes(sheet),
    on_click = function(x, y) showing.select(drawing.node_at(sheet, x, y) or sheet.focus.selected) end,
    on_drag = function(drag) pan = pan - drag.dx end,
  })
end

local function slider(most)
  local label = addon.t("pan")
  return ui.slider({ label = label, tooltip = label, value = pan, max = most, on_change = function(x) pan = x end })
end

local function contents(story, graph, focus, room)
  local plan = plans.of(story)
  if not plan then return kit.empty(addon.t("laying_out")) end
  if serial ~= focus.serial then bring_into_view(plan, plan.boxes[focus.sought], room) end
  serial = focus.serial
  pan = math.max(0, math.min(plan.width - room, pan))
  local last = reach(plan, first, 1)
  local sheet = {
    plan = plan,
    nodes = graph.nodes,
    focus = focus,
    is_quest = story.kind == "quests",
    first = first,
    last = last,
    x = sizes.MARGIN - pan,
    y = sizes.MARGIN - plan.bands[first].top,
  }
  return {
    turner(plan, "above", function(row) return row < first end, reach(plan, first, -1)),
    ui.scroll({
      key = serial .. " " .. first,
      grow = 1,
      canvas(story, sheet),
      turner(plan, "below", function(row) return row > last end, last),
    }),
    plan.width > room and slider(plan.width - room),
  }
end

---@param story stories.Story
---@param graph steading.StoryGraph
---@param focus stories.Focus
---@param width number
---@return steading.Widget
return function(story, graph, focus, width)
  local room = width - 2 * sizes.MARGIN
  return ui.panel({ style = "inset", grow = 1, padding = 2, gap = 2, contents(story, graph, focus, room) })
end
