-- The overlay of reserved land and of bans on work.
local kit = require("standard.kit")
local legend = require("overlays.legend")
local query = require("steading.query")
local zones = require("zones")

local overlay = { map = zones.draw }

local function kind_line(kind)
  local look = zones.LOOKS[kind]
  return legend.line(look.icon, "legend.zones." .. kind, look.color)
end

---@return steading.Children
function overlay.legend()
  local is_bare = #query.work.orders({}).zones == 0
  return {
    kit.map(zones.KINDS, kind_line),
    legend.line("hammer", is_bare and "legend.zones.none" or "legend.zones.edit"),
  }
end

return overlay
