-- Life inside the towns: their notices, wards and services, what they write down about people, and robbing them.
local addon = require("steading.addon")
local kit = require("standard.kit")
local overlay = require("overlay.switch")
local pace = require("robbery.pace")
local standing = require("standing.views")
local ui = require("steading.ui")

kit.add_window({
  id = "wards",
  slot = "wards.tabs",
  words = addon.t,
  icon = "bell",
  key = "shift+n",
  order = 49,
  about = { "wards" },
  tabs = {
    { id = "notices", view = require("notices.board") },
    { id = "by_ward", view = require("ward.tab"), scrolls_itself = true },
    { id = "services", about = { "services" }, view = require("services.tab"), scrolls_itself = true },
    { id = "standing", view = standing.tab },
  },
})

ui.declare_slot({
  name = "wards.overlay",
  description = "Anchors and shapes over the town in view, while the overlay of wards is on.",
  props = { town = "The town's id.", measure = "The measure that is shown, such as `unrest`." },
})
ui.contribute({ slot = "wards.overlay", id = "tints", view = require("overlay.tints") })
ui.contribute({ slot = "world", id = "overlay", order = 4, view = overlay.map })
ui.contribute({ slot = "hud.right", id = "legend", order = 51, view = require("overlay.legend") })

ui.contribute({ slot = "hud.alerts", id = "news", order = 18, view = require("notices.news") })
ui.contribute({ slot = "hud.banner", id = "robbery", order = 30, view = require("robbery.panel") })

-- These slots are those of an optional package. While it is switched off, what they would have shown is not seen.
ui.contribute({ slot = "ward.inspector", id = "ward", view = require("ward.inspector") })
ui.contribute({ slot = "building.details", id = "business", view = require("business") })
ui.contribute({ slot = "person.life", id = "record", order = 110, view = standing.section })

-- A game may have been saved while a thief was waiting.
pace.review()

kit.close_on_escape(addon.t("close_window"))
