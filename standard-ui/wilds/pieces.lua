-- Small widgets and shapes that the map, the planner and the inspectors share.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. On a small screen, a window just fits between the side panels and under the top bar.
local COMPACT_WIDTH, ROOMY_WIDTH = 680, 860
local TALLEST, SPARED_HEIGHT = 720, 116

local RISK_COLORS = { [0] = "good", "accent", "warning", "bad" }
-- Land is the same colour in every theme, so what is drawn on it is too.
local RISK_COLORS_ON_LAND = { [0] = "#b4e67e", "#f7e06a", "#f59a3c", "#f0503c" }

local pieces = { OUTLINE = "#2a1c10" }

---The size of either window, in pixels.
---@return integer width
---@return integer height
function pieces.window_size()
  return kit.is_compact() and COMPACT_WIDTH or ROOMY_WIDTH, math.min(TALLEST, view.size().height - SPARED_HEIGHT)
end

---A fraction as a whole number of hundredths.
---@param fraction number
---@return integer
function pieces.hundredths(fraction) return math.floor(fraction * 100 + 0.5) end

---A fact in words, led by an icon.
---@param icon steading.Icon
---@param meaning string Its key in the locale.
---@param text string
---@param color? string
---@return steading.Widget
function pieces.fact(icon, meaning, text, color)
  return kit.fact(icon, addon.t(meaning), ui.text({ text = text, color = color, grow = 1 }))
end

---The colour of words about a risk.
---@param risk steading.Risk
---@return string
function pieces.risk_color(risk) return RISK_COLORS[risk.level] end

---The colour of a level of risk on a map, or on the land.
---@param level integer From 0 to 3.
---@return string
function pieces.way_color(level) return RISK_COLORS_ON_LAND[level] end

---Adds a way to a list of shapes. A light line on a dark one shows on any land.
---@param shapes steading.Shape[]
---@param points wilds.Point[]
---@param risk { level: integer } Gives it its colour.
---@param width number In pixels.
---@return steading.Shape[] shapes
function pieces.add_way(shapes, points, risk, width)
  if #points < 2 then return shapes end
  shapes[#shapes + 1] = { kind = "line", points = points, stroke = pieces.OUTLINE, stroke_width = width + 2 }
  shapes[#shapes + 1] = { kind = "line", points = points, stroke = pieces.way_color(risk.level), stroke_width = width }
  return shapes
end

---A button that opens the Why window at an event. Nothing, if there is no such event.
---@param event? integer
---@return steading.Widget?
function pieces.why(event) return event and ui.slot({ name = "stories.why_link", props = { event = event } }) or nil end

return pieces
