-- The tool that marks out zones of one kind.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local marks = require("marks")
local zones = require("zones")

-- In tiles. A longer side is an error in `zones.add`, and not a rejection, so a drag stops growing here.
local LONGEST_SIDE = 512

local function zone_over(kind, area)
  local width, height = math.min(area.width, LONGEST_SIDE), math.min(area.height, LONGEST_SIDE)
  return { kind = kind, x = area.x, y = area.y, width = width, height = height }
end

local function preview(zone)
  local look = zones.LOOKS[zone.kind]
  local _, rejection = check.zones.add(zone)
  return {
    marks.area(zone, rejection and "bad" or look.color, look.is_crossed),
    marks.caption(marks.top_of(zone), {
      allowed = not rejection,
      title = zones.name(zone.kind),
      detail = rejection and rejection.message or addon.t("size", { width = zone.width, depth = zone.height }),
    }),
  }
end

---@param kind string One of `zones.KINDS`.
---@return building.Tool
return function(kind)
  return {
    title = zones.name(kind),
    icon = zones.LOOKS[kind].icon,
    picks = "area",
    instruction = function() return addon.t("zone.instruction") end,
    preview = function(area) return preview(zone_over(kind, area)) end,
    use = function(area) return command.zones.add(zone_over(kind, area)) end,
  }
end
