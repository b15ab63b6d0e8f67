-- The tool that marks out sites for one kind of building.
local addon = require("steading.addon")
local command = require("steading.command")
local marks = require("marks")
local query = require("steading.query")

local function preview(kind, tile)
  local spot = query.buildings.preview({ kind = kind.id, x = tile.x, y = tile.y })
  if not spot then return nil end
  local footprint = { x = spot.left, y = spot.top, width = spot.width, height = spot.depth }
  return {
    marks.area(footprint, spot.allowed and "good" or "bad", not spot.allowed),
    marks.caption(marks.top_of(footprint), {
      allowed = spot.allowed,
      title = kind.name,
      detail = spot.reason or addon.t("site.trees", { trees = spot.trees }),
    }),
  }
end

---@param kind steading.BuildingKind
---@return building.Tool
return function(kind)
  return {
    title = kind.name,
    icon = kind.icon,
    picks = "point",
    instruction = function() return addon.t("site.instruction") end,
    preview = function(tile) return preview(kind, tile) end,
    use = function(tile) return command.buildings.place({ kind = kind.id, x = tile.x, y = tile.y }) end,
  }
end
