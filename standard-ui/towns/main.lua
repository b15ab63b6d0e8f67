-- Dealings with the world beyond the settlement: conversations, shops, quests, towns and factions.
local addon = require("steading.addon")
local kit = require("standard.kit")
local person = require("inspector.person")
local sections = require("abroad.sections")
local ui = require("steading.ui")
local waypoints = require("journal.waypoints")

ui.declare_slot({
  name = "towns.dialogue_actions",
  description = "The row of buttons at the foot of a conversation.",
  props = { speaker = "The villager's id.", other = "The id of whoever they are talking to." },
})
ui.contribute({ slot = "hud.conversation", id = "dialogue", view = require("dialogue.panel") })

kit.add_window({
  id = "journal",
  slot = "towns.journal_tabs",
  words = addon.t,
  icon = "letter",
  key = "q",
  order = 47,
  about = { "quests", "items" },
  is_alone = true,
  tabs = {
    { id = "quests", about = { "quests" }, view = require("journal.quests"), scrolls_itself = true },
    { id = "items", about = { "items" }, view = require("journal.items") },
  },
})
kit.add_window({
  id = "abroad",
  slot = "towns.abroad_tabs",
  words = addon.t,
  icon = "signpost",
  key = "shift+q",
  order = 48,
  about = { "towns" },
  is_alone = true,
  tabs = {
    { id = "towns", view = require("abroad.towns"), scrolls_itself = true },
    { id = "factions", about = { "factions" }, view = require("abroad.factions") },
    { id = "deeds", about = { "deeds" }, view = require("abroad.deeds") },
  },
})

ui.declare_slot({
  name = "towns.town_page",
  description = "The sections of a town's page, under its description.",
  props = { town = "The town's id." },
})
ui.contribute({ slot = "towns.town_page", id = "journey", order = 10, view = sections.journey })
ui.contribute({ slot = "towns.town_page", id = "roles", order = 20, view = sections.roles })

ui.contribute({ slot = "hud.right", id = "tracker", order = 20, view = require("journal.tracker") })
ui.contribute({ slot = "hud.alerts", id = "news", order = 12, view = require("news") })
ui.contribute({ slot = "world", id = "waypoints", order = 16, view = waypoints.in_world })

-- These slots are those of optional packages. While one is switched off, what it would have shown is not seen.
ui.contribute({ slot = "wilds.map_layers", id = "map_waypoints", view = waypoints.on_map })
ui.contribute({ slot = "person.header", id = "person", order = 15, view = person.header })
ui.contribute({ slot = "person.actions", id = "talk", order = 20, view = person.action })
ui.contribute({ slot = "settlement.details", id = "town", view = require("inspector.town") })

require("dialogue.stage").review()

kit.close_on_escape(addon.t("close_window"))
