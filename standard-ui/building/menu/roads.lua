-- The build menu's page for roads and bridges.
local addon = require("steading.addon")
local costs = require("menu.costs")
local kinds_where = require("menu.kinds")
local kit = require("standard.kit")
local road_tool = require("tools.road")
local ui = require("steading.ui")

local function is_road(kind) return kind.is_road end

local function described(kind)
  return kit.section(kind.name, { ui.text({ text = kind.description, style = "story" }), costs(kind) })
end

---@param take fun(tool: building.Tool)
---@return steading.Children
return function(take)
  return ui.column({
    grow = 1,
    gap = 6,
    ui.text({ text = addon.t("road.heading"), style = "heading" }),
    ui.scroll({ grow = 1, gap = 10, ui.text(addon.t("road.about")), kit.map(kinds_where(is_road), described) }),
    ui.button({
      text = addon.t("road.lay"),
      icon = "road",
      tooltip = addon.t("road.lay.tooltip"),
      style = "primary",
      on_click = function() take(road_tool()) end,
    }),
  })
end
