-- The build menu's page for marking out zones, and removing them.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local switch = require("overlays.switch")
local ui = require("steading.ui")
local view = require("steading.view")
local zone_tool = require("tools.zone")
local zones = require("zones")

local OFFER_WIDTH = 150

local function offer(kind, take)
  return ui.row({
    key = kind,
    gap = 10,
    ui.button({
      text = addon.t("zone." .. kind .. ".mark"),
      icon = zones.LOOKS[kind].icon,
      tooltip = addon.t("zone.instruction"),
      style = "primary",
      min_width = OFFER_WIDTH,
      on_click = function() take(zone_tool(kind)) end,
    }),
    ui.text({ text = addon.t("zone." .. kind .. ".about"), style = "small", grow = 1 }),
  })
end

local function show(zone)
  switch.choose(addon.id .. "/zones")
  view.look_at(zones.middle(zone))
end

local function zone_row(zone, number)
  local words = { number = number, name = zones.name(zone.kind), width = zone.width, depth = zone.height }
  return ui.row({
    key = zone.id,
    gap = 6,
    ui.icon({ name = zones.LOOKS[zone.kind].icon, size = 18, color = zones.LOOKS[zone.kind].color }),
    ui.text({ text = addon.t("zone.row", words), grow = 1, lines = 1 }),
    kit.icon_button({ icon = "locate", label = addon.t("zone.show", words), on_click = function() show(zone) end }),
    kit.icon_button({
      icon = "delete",
      label = addon.t("zone.remove", words),
      on_click = function() command.zones.remove({ zone = zone.id }) end,
    }),
  })
end

---@param take fun(tool: building.Tool)
---@return steading.Children
return function(take)
  local marked = query.work.orders({}).zones
  return ui.column({
    grow = 1,
    gap = 8,
    ui.text({ text = addon.t("page.zones"), style = "heading" }),
    kit.map(zones.KINDS, function(kind) return offer(kind, take) end),
    ui.text({ text = addon.t("zone.marked"), style = "label" }),
    ui.scroll({ grow = 1, #marked > 0 and kit.map(marked, zone_row) or kit.empty(addon.t("zone.none")) }),
  })
end
