-- What the map's marks and colours mean.
local addon = require("steading.addon")
local kit = require("standard.kit")
local marks = require("map.marks")
local pieces = require("pieces")
local ui = require("steading.ui")

local SIZE = 18
local MIDDLE = { x = SIZE / 2, y = SIZE / 2 }
local STROKE = { { x = 3, y = SIZE / 2 }, { x = SIZE - 3, y = SIZE / 2 } }

local function entry(name, shapes)
  local words = addon.t("legend." .. name)
  return ui.row({
    key = name,
    gap = 3,
    tooltip = addon.t(("legend.%s.tooltip"):format(name)),
    ui.canvas({ width = SIZE, height = SIZE, label = words, shapes = shapes }),
    ui.text({ text = words, style = "small", lines = 1 }),
  })
end

local function mark_entry(kind) return entry(kind, { marks.shape(kind, MIDDLE, 1) }) end

local function risk_entry(level) return entry("risk_" .. level, pieces.add_way({}, STROKE, { level = level }, 3)) end

return function()
  return ui.column({
    gap = 2,
    ui.row({
      gap = 6,
      wrap = true,
      kit.map({ "home", "town", "site", "party", "incident" }, mark_entry),
      entry("faded", { marks.shape("site", MIDDLE, 1, 0.4) }),
    }),
    ui.row({ gap = 6, wrap = true, kit.map({ 0, 1, 2, 3 }, risk_entry) }),
  })
end
