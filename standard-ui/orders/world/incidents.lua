-- A marker where each open incident is.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local shapes = require("world.shapes")
local ui = require("steading.ui")
local window = require("incidents.window")

-- In pixels. Whoever it befell stands on the same tile, perhaps under their name.
local CLEARANCE = 64

local function ring(incident)
  return ui.shapes({ key = "ring " .. incident.id, shapes = shapes.target(incident, shapes.color_of("attend")) })
end

local function marker(incident)
  local label = addon.t("incident.marker", { name = incident.name })
  return ui.anchor({
    key = incident.id,
    x = incident.x,
    y = incident.y,
    ui.button({
      icon = incident.icon,
      label = label,
      tooltip = label,
      padding_x = 5,
      padding_y = 5,
      on_click = function() window.open(incident.id) end,
    }),
    ui.column({ height = CLEARANCE }),
  })
end

return function()
  return kit.map(
    query.incidents.list({ open = true }).items,
    function(incident) return incident.x and { ring(incident), marker(incident) } end
  )
end
