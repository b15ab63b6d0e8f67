-- The inspector of a den, a ruin, a quarry or any other place in the wild.
local addon = require("steading.addon")
local parts = require("inspectors.parts")
local pieces = require("pieces")
local query = require("steading.query")

local function progress(site)
  if site.cleared then return "site.cleared" end
  return site.explored and "site.explored" or "site.unexplored"
end

return function(props)
  local site = query.sites.get({ id = props.site })
  if not site then return parts.unknown(props.site) end
  return parts.card({
    thing = site,
    icon = site.icon,
    caption = site.kind_name,
    button = parts.plan_button(site.id),
    body = {
      parts.description(site.description),
      parts.knowledge(site),
      parts.risk(site.risk),
      pieces.fact("search", "site.progress", addon.t(progress(site))),
      site.yields and pieces.fact("crate", "yields", addon.t("yields.text", { goods = site.yields })),
      parts.link("map", "in_region", site.region),
      site.route and parts.link("trail", "site.route", site.route),
      parts.events(site.events),
    },
  })
end
