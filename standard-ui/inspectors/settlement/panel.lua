-- A settlement's inspector: what it has become, how it fares, and its story.
local addon = require("steading.addon")
local history = require("history")
local kit = require("standard.kit")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")
local words = require("words")

local function fortunes(settlement)
  local population = addon.t("settlement.population", { count = settlement.population })
  return {
    settlement.rationing and words.trouble(addon.t("settlement.rationing")),
    settlement.unhoused > 0 and words.trouble(addon.t("settlement.unhoused", { count = settlement.unhoused })),
    kit.fact("people", addon.t("settlement.people"), ui.text(population)),
    words.coins(query.money.totals({ settlement = settlement.id }).treasury, addon.t("settlement.treasury")),
  }
end

return function(id)
  local settlement = query.settlements.get({ id = id })
  if not settlement then return nil end
  return kit.card({
    title = settlement.name,
    icon = "village",
    actions = selection.close_button(),
    ui.text({ text = settlement.identity, style = "quote" }),
    ui.scroll({ key = id, gap = 6, fortunes(settlement), kit.section(addon.t("story"), history(id)) }),
  })
end
