-- The settlement's name at court and in trade, and its standing with each faction, town by town.
local addon = require("steading.addon")
local esteem = require("esteem")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local SPHERE_ICONS = { court = "scales", trade = "coin" }

local function renown_card(renown)
  return ui.panel({
    key = renown.sphere,
    style = "wood",
    grow = 1,
    padding = 8,
    tooltip = addon.t("renown.tooltip"),
    ui.row({
      gap = 8,
      ui.icon({ name = SPHERE_ICONS[renown.sphere] or "star", size = 28, color = "accent" }),
      ui.column({
        grow = 1,
        ui.text({ text = renown.name, style = "label" }),
        ui.text({ text = esteem.words(renown), style = "strong" }),
      }),
      esteem.gauge(renown, 80),
    }),
  })
end

local function town_row(town)
  local name = ui.row({
    grow = 1,
    gap = 8,
    ui.column({ width = 130, kit.linked_text({ { text = town.name, id = town.id } }, { lines = 1 }) }),
    ui.text({ text = addon.t("faction.share", { share = town.share }), style = "small", lines = 1 }),
  })
  return esteem.row(name, town, addon.t("faction.town.tooltip", { town = town.name }))
end

local function others(icon, words, names, color)
  if #names == 0 then return nil end
  return kit.note(icon, addon.t(words, { names = table.concat(names, ", ") }), color, addon.t(words .. ".tooltip"))
end

local function faction_card(faction)
  local towns = kit.map(
    faction.towns,
    function(town) return (town.share > 0 or town.score ~= 0) and town_row(town) end
  )
  return ui.panel({
    key = faction.id,
    style = "inset",
    padding = 10,
    gap = 4,
    ui.row({
      gap = 8,
      ui.icon({ name = faction.icon, size = 26, color = faction.color }),
      ui.text({ text = faction.name, style = "heading", grow = 1 }),
    }),
    ui.text({ text = faction.description, style = "quote" }),
    ui.row({
      gap = 12,
      wrap = true,
      others("quarrel", "faction.rivals", faction.rivals, "bad"),
      others("handshake", "faction.allies", faction.allies, "good"),
    }),
    #towns > 0 and towns or ui.text({ text = addon.t("faction.nowhere"), style = "small" }),
  })
end

return function()
  local factions = query.factions.list({}).items
  if #factions == 0 then return kit.empty(addon.t("factions.none")) end
  return { ui.row({ gap = 8, kit.map(query.settlements.renown({}), renown_card) }), kit.map(factions, faction_card) }
end
