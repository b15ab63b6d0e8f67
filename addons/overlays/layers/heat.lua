-- How closely each region is simulated, why, and for how much longer.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local COLORS = { cold = "#9aa7b4", cool = "#6fb4f0", warm = "#f7e06a", hot = "#f59a3c", focused = "#f0503c" }
-- In tiles: about half the way from one region's middle to the next.
local RADIUS = 70
local TICKS_PER_HOUR = 1200

local function disc(region)
  local color = COLORS[region.heat]
  return { kind = "circle", x = region.x, y = region.y, radius = RADIUS, fill = color, stroke = color, alpha = 0.22 }
end

local function cooling(region, tick)
  if region.heat == "cold" then return addon.t("heat.coldest") end
  if region.cools_at <= tick then return addon.t("heat.due") end
  return addon.t("heat.cools", { hours = math.ceil((region.cools_at - tick) / TICKS_PER_HOUR) })
end

-- It hangs a little south of the middle, where the standard interface puts the region's name.
local function tag(region, tick)
  return ui.anchor({
    key = region.id,
    x = region.x,
    y = region.y + RADIUS / 3,
    ui.panel({
      style = "tag",
      padding = 4,
      gap = 0,
      ui.text({
        text = addon.t("heat.tag", { name = region.name, heat = region.heat, cause = region.cause }),
        style = "strong",
        color = COLORS[region.heat],
      }),
      ui.text({ text = cooling(region, tick), style = "small" }),
      ui.text({ text = addon.t("heat.individuals", { count = region.individuals }), style = "small" }),
    }),
  })
end

return function()
  local regions, tick = kit.all(dev.regions), query.clock.now().tick
  return {
    ui.shapes({ label = addon.t("heat"), shapes = kit.map(regions, disc) }),
    kit.map(regions, function(region) return tag(region, tick) end),
  }
end
