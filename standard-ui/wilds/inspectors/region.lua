-- A region's inspector: its land, what is known to live and lie there, and whether it is being watched.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local parts = require("inspectors.parts")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local LAND_ICONS = { vale = "spring", forest = "tree", heath = "bush", marsh = "reeds", fells = "mountain" }
local ATTENTION = { cold = "left", cool = "left", warm = "followed", hot = "watched", focused = "watched" }

local function pin_button(region)
  return kit.icon_button({
    icon = "pin",
    label = addon.t("region.pin"),
    tooltip = addon.t(region.pinned and "region.unpin.tooltip" or "region.pin.tooltip"),
    selected = region.pinned,
    on_click = function() command.regions.pin({ region = region.id, pinned = not region.pinned }) end,
  })
end

local function beast_line(beasts)
  local icon = ui.icon({ name = beasts.icon, size = 16, color = "muted" })
  return ui.row({ key = beasts.species, gap = 6, icon, ui.text(beasts.text) })
end

return function(props)
  local region = query.regions.get({ id = props.region })
  if not region then return parts.unknown(props.region) end
  local beasts = #region.beasts > 0 and kit.map(region.beasts, beast_line) or kit.empty(addon.t("region.beasts.none"))
  local attention = addon.t("region." .. ATTENTION[region.heat], { reason = region.heat_reason })
  return parts.card({
    thing = region,
    icon = LAND_ICONS[region.land],
    caption = region.land_name,
    action = pin_button(region),
    button = parts.plan_button(region.id),
    body = {
      parts.description(region.description),
      parts.knowledge(region),
      parts.risk(region.risk),
      pieces.fact("eye", "region.attention", attention),
      kit.section(addon.t("region.beasts"), beasts),
      parts.names("region.sites", region.sites),
      parts.events(region.events),
    },
  })
end
