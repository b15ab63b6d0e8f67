-- The development plan: what the settlement wants enough of, and how near it has come.
local addon = require("steading.addon")
local kit = require("standard.kit")
local lists = require("lists")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

-- A leaning of 1 is ordinary.
local COOL, KEEN = 0.9, 1.1
local COLORS = { met = "good", promised = "cool", lacking = "warning" }

local function standing_of(domain)
  if domain.served >= domain.wanted then return "met" end
  return domain.promised > domain.served and "promised" or "lacking"
end

local function domain_meter(domain)
  local standing = standing_of(domain)
  local leaning = domain.leaning < COOL and "cool" or domain.leaning >= KEEN and "keen" or "ordinary"
  local figures =
    { served = domain.served, wanted = domain.wanted, promised = math.min(domain.promised, domain.wanted) }
  return kit.meter({
    name = addon.t("domain.name", { name = domain.name, leaning = leaning }),
    icon = domain.icon,
    value = standing == "met" and 1 or domain.served / domain.wanted,
    reading = addon.t("domain." .. standing, figures),
    color = COLORS[standing],
    tooltip = addon.t("domain.tooltip", { percent = pieces.hundredths(domain.leaning) }),
  })
end

return function()
  local meters = kit.map(lists.whole(query.plans.domains), domain_meter)
  local half = math.ceil(#meters / 2)
  return {
    pieces.note(addon.t("domains.meaning")),
    ui.row({
      gap = 20,
      align = "start",
      ui.column({ grow = 1, gap = 14, table.move(meters, 1, half, 1, {}) }),
      ui.column({ grow = 1, gap = 14, table.move(meters, half + 1, #meters, 1, {}) }),
    }),
  }
end
