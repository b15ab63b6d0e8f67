-- The markets, beside the page of one.
local addon = require("steading.addon")
local draft = require("caravans.draft")
local facts = require("markets.facts")
local kit = require("standard.kit")
local markets = require("markets.known")
local prices = require("markets.prices")
local ui = require("steading.ui")

local ICONS = { home = "home", outpost = "campfire", town = "village" }

local function entry(market, open)
  local brief = addon.t("market.brief", { kind = market.kind, hours = market.hours_away })
  return kit.index_entry({
    id = market.id,
    icon = ICONS[market.kind],
    name = market.name,
    label = addon.t("turn_to", { name = market.name }),
    detail = {
      ui.text({ text = brief, style = "small" }),
      market.closed and kit.note("ban", addon.t("market.cut_off"), "bad"),
    },
    is_open = market == open,
    on_click = function() kit.open_window("markets", market.id) end,
  })
end

local function heading(market)
  return kit.place_heading(market, {
    detail = addon.t("market.population", { count = market.population }),
    show_label = addon.t("show", { name = market.name }),
    actions = market.kind ~= "home" and draft.button(market),
  })
end

return function()
  local all = markets.all()
  if #all == 1 then return kit.empty(addon.t("markets.none")) end
  local open = markets.chosen(all, kit.subject_of("markets"))
  local index = kit.map(all, function(market) return entry(market, open) end)
  return kit.spread(index, open.id, ui.column({ gap = 6, heading(open), facts(open), prices(open, all) }))
end
