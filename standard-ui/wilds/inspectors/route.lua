-- A route's inspector: how safe and how good it is, who uses it and who will not.
local addon = require("steading.addon")
local kit = require("standard.kit")
local parts = require("inspectors.parts")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local function meter(name, icon, value, reading, color)
  local tooltip = addon.t(name .. ".tooltip")
  return kit.meter({
    name = addon.t(name),
    icon = icon,
    value = value,
    reading = reading,
    color = color,
    tooltip = tooltip,
  })
end

return function(props)
  local route = query.routes.get({ id = props.route })
  if not route then return nil end
  local watched = addon.t("percent", { percent = pieces.hundredths(route.watched) })
  return parts.card({
    thing = route,
    icon = "trail",
    caption = addon.t("route.length", { tiles = route.length, minutes = route.minutes }),
    button = parts.plan_button(route.id),
    body = {
      parts.link("pin", "route.end", route.to),
      meter("route.safety", "shield", 1 - route.risk.value, route.risk.text, pieces.risk_color(route.risk)),
      ui.text({ text = route.risk_reason, style = "label" }),
      meter("route.quality", "road", route.quality, route.quality_text, "accent"),
      meter("route.watched", "tower", route.watched, watched, "cool"),
      pieces.fact("people", "route.traffic", addon.t("route.traffic.text", { count = math.ceil(route.traffic) })),
      parts.names("route.travellers", route.travellers),
      parts.names("route.feared_by", route.feared_by),
      parts.events(route.events),
    },
  })
end
