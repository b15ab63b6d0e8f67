-- How each need presses on someone.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local words = require("words")

local BAND_COLORS = { nominal = "good", elevated = "accent", urgent = "warning", critical = "bad" }
-- A sensitivity this close to 1 is not worth remarking on.
local ORDINARY = 0.05

local function temperament(sensitivity)
  local difference = sensitivity - 1
  if math.abs(difference) < ORDINARY then return addon.t("needs.ordinary") end
  return addon.t(
    difference > 0 and "needs.keener" or "needs.hardier",
    { percent = words.percent(math.abs(difference)) }
  )
end

local function need_meter(need)
  return kit.meter({
    name = need.name,
    icon = need.icon,
    value = need.felt,
    reading = addon.t("needs.reading", { feeling = need.feeling, band = need.band }),
    color = BAND_COLORS[need.band],
    tooltip = addon.t("needs.tooltip", { temperament = temperament(need.sensitivity) }),
  })
end

local function health_meter(health)
  return kit.meter({
    name = addon.t("needs.health"),
    icon = "heart",
    value = health,
    reading = words.percent(health),
    color = "bad",
    tooltip = addon.t("needs.health.tooltip"),
  })
end

---@param id integer Someone living.
---@return steading.Widget
return function(id)
  local needs, health = query.people.needs({ id = id }).needs, query.people.get({ id = id }).health
  -- Those that press come first. Sorting by level would keep the bars changing places.
  local pressing = kit.map(needs, function(need) return need.band ~= "nominal" and need_meter(need) end)
  local met = kit.map(needs, function(need) return need.band == "nominal" and need_meter(need) end)
  return kit.section(addon.t("needs"), { health < 1 and health_meter(health), pressing, met })
end
