-- The inspector of a wild animal, or of its carcass.
local addon = require("steading.addon")
local kit = require("standard.kit")
local parts = require("inspectors.parts")
local pieces = require("pieces")
local query = require("steading.query")

local TEMPER_COLORS = { touchy = "warning", fierce = "bad" }

local function life(beast)
  return {
    kit.meter({
      name = addon.t("beast.health"),
      icon = "heart",
      value = beast.health,
      reading = addon.t("percent", { percent = pieces.hundredths(beast.health) }),
      color = "good",
    }),
    pieces.fact("paw", "beast.temper", addon.t("beast." .. beast.temper), TEMPER_COLORS[beast.temper]),
    beast.foe and parts.link("spear", "beast.foe", beast.foe),
  }
end

local function yields(beast)
  if #beast.yields == 0 then return addon.t("beast.bare") end
  local goods = table.concat(kit.map(beast.yields, function(stack) return stack.text end), ", ")
  return addon.t(beast.alive and "beast.would_give" or "beast.left", { goods = goods })
end

return function(props)
  local beast = query.beasts.get({ id = props.beast })
  if not beast then return nil end
  return parts.card({
    thing = beast,
    icon = beast.icon,
    caption = beast.activity,
    button = beast.alive and parts.plan_button(beast.id, "beast.hunt") or nil,
    body = {
      parts.description(beast.description),
      beast.alive and life(beast),
      pieces.fact("meat", "yields", yields(beast)),
      parts.link("map", "in_region", beast.region),
    },
  })
end
