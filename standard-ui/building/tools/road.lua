-- The tool that lays a road from point to point, with a bridge wherever it crosses the river.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local marks = require("marks")
local query = require("steading.query")
local ui = require("steading.ui")

-- In tiles, and in pixels.
local PEG_RADIUS, ROAD_WIDTH, BRIDGE_WIDTH = 0.35, 8, 18

local function peg(at, color) return { kind = "circle", x = at.x, y = at.y, radius = PEG_RADIUS, fill = color } end

local function line(from, to, color, width)
  return { kind = "line", points = { from, to }, stroke = color, stroke_width = width, alpha = 0.8 }
end

local function stretch_line(stretch)
  if stretch.bridge then return line(stretch.from, stretch.to, "accent", BRIDGE_WIDTH) end
  return line(stretch.from, stretch.to, "good", ROAD_WIDTH)
end

local function cost_of(plan)
  local bridges = kit.map(plan.stretches, function(stretch) return stretch.bridge end)
  return addon.t("road.cost", { hours = math.ceil(plan.labour_hours), bridges = #bridges })
end

local function is_same(tile, other) return tile.x == other.x and tile.y == other.y end

local function preview(start, tile)
  if not start or is_same(start, tile) then return ui.shapes({ shapes = { peg(tile, "accent") } }) end
  local plan = query.roads.preview({ from = start, to = tile })
  local color = plan.allowed and "good" or "bad"
  return {
    ui.shapes({ shapes = { line(start, tile, color, 2), peg(start, color), peg(tile, color) } }),
    ui.shapes({ shapes = kit.map(plan.stretches, stretch_line) }),
    marks.caption(tile, { allowed = plan.allowed, title = addon.t("road"), detail = plan.reason or cost_of(plan) }),
  }
end

---@return building.Tool
return function()
  local start

  -- Each road begins where the last one ended. A click on that spot lets go of it, to begin elsewhere.
  local function use(tile)
    if not start or is_same(start, tile) then
      start = not start and tile or nil
      return tile
    end
    local laid, rejection = command.roads.place({ from = start, to = tile })
    if laid then start = tile end
    return laid, rejection
  end

  return {
    title = addon.t("road"),
    icon = "road",
    picks = "point",
    instruction = function() return addon.t(start and "road.instruction.end" or "road.instruction.start") end,
    preview = function(tile) return preview(start, tile) end,
    use = use,
  }
end
