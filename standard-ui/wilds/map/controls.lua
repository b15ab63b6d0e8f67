-- The row of buttons that zoom and pan the map.
local addon = require("steading.addon")
local frame = require("map.frame")
local kit = require("standard.kit")
local ui = require("steading.ui")

local BUTTON_SIZE = 30

local ZOOMS = { { id = "zoom_in", sign = "+", factor = 0.5 }, { id = "zoom_out", sign = "−", factor = 2 } }
local DIRECTIONS = {
  { id = "west", icon = "left", x = -1, y = 0 },
  { id = "north", icon = "up", x = 0, y = -1 },
  { id = "south", icon = "down", x = 0, y = 1 },
  { id = "east", icon = "right", x = 1, y = 0 },
}

local function button(control, refusal, on_click)
  local label = addon.t("map." .. control.id)
  return ui.button({
    key = control.id,
    icon = control.icon,
    text = control.sign,
    label = label,
    tooltip = refusal and addon.t(refusal) or label,
    disabled = refusal ~= nil,
    width = BUTTON_SIZE,
    height = BUTTON_SIZE,
    padding_x = 0,
    padding_y = 0,
    on_click = on_click,
  })
end

local function zoom_button(zoom)
  local refusal = not frame.can_zoom(zoom.factor) and ("map.%s.no_more"):format(zoom.id) or nil
  return button(zoom, refusal, function() frame.zoom(zoom.factor) end)
end

local function pan_button(direction)
  return button(direction, not frame.can_pan(direction) and "map.edge" or nil, function() frame.pan(direction) end)
end

return function()
  return ui.row({
    gap = 4,
    kit.map(ZOOMS, zoom_button),
    ui.text({ text = addon.t("map.span", { tiles = frame.shown().span }), style = "small", grow = 1, lines = 1 }),
    kit.map(DIRECTIONS, pan_button),
    button({ id = "home", icon = "home" }, nil, frame.go_home),
  })
end
