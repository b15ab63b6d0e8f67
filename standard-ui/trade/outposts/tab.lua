-- The outposts that stand, over the founding of another.
local addon = require("steading.addon")
local draft = require("caravans.draft")
local founding = require("outposts.founding")
local kit = require("standard.kit")
local markets = require("markets.known")
local ui = require("steading.ui")

local function row(outpost)
  local brief = addon.t("outpost.brief", { count = outpost.population, hours = outpost.hours_away })
  local function open_market() kit.open_window("markets", outpost.id) end
  return ui.row({
    key = outpost.id,
    gap = 8,
    ui.icon({ name = "campfire", size = 22, color = "accent" }),
    kit.link(outpost.id, { style = "strong" }),
    ui.text({ text = brief, style = "small", grow = 1, lines = 1 }),
    kit.icon_button({
      icon = "chart",
      label = addon.t("outpost.market", { name = outpost.name }),
      on_click = open_market,
    }),
    draft.button(outpost),
  })
end

return function()
  local rows = kit.map(markets.all(), function(market) return market.kind == "outpost" and row(market) end)
  return { #rows > 0 and rows or kit.empty(addon.t("outposts.none")), founding() }
end
