-- The lines of a legend.
local addon = require("steading.addon")
local screen = require("overlays.screen")
local ui = require("steading.ui")

local legend = {}

---An icon as it is on the map, and what it means.
---@param icon steading.Icon
---@param meaning string Its key in the locale.
---@param color? string
---@param values? table For the words.
---@return steading.Widget
function legend.line(icon, meaning, color, values)
  return ui.row({
    gap = 6,
    ui.icon({ name = icon, size = 16, color = color or "accent" }),
    ui.text({ text = addon.t(meaning, values), style = "small", color = "ink", grow = 1 }),
  })
end

---Says why the map is bare, while the camera is too far out for tags.
---@return steading.Widget?
function legend.distance()
  if screen.is_crowded() then return legend.line("search", "legend.far", "warning") end
end

return legend
