-- Stepping into people's lives: orders, control, parties, fights and incidents.
local addon = require("steading.addon")
local feedback = require("giving.feedback")
local incident_cards = require("incidents.cards")
local incident_window = require("incidents.window")
local kit = require("standard.kit")
local reports = require("reports.window")
local ui = require("steading.ui")

ui.contribute({ slot = "hud.banner", id = "bar", order = 10, view = require("giving.bar") })
ui.contribute({ slot = "hud.banner", id = "notice", order = 20, view = feedback.notice })
ui.contribute({ slot = "hud.left_corner", id = "parties", order = 10, view = require("party.panel") })
ui.contribute({ slot = "hud.top", id = "reports_button", order = 55, view = reports.button })
ui.contribute({ slot = "hud.alerts", id = "incidents", order = 5, view = incident_cards.open })
ui.contribute({ slot = "hud.alerts", id = "outcome", order = 6, view = incident_cards.outcome })
ui.contribute({ slot = "hud.alerts", id = "homecoming", order = 14, view = require("reports.offer") })

ui.contribute({ slot = "hud.person_menu", id = "menu", order = 20, view = require("giving.menu") })

ui.contribute({ slot = "windows", id = "incident", view = incident_window.view })
ui.contribute({ slot = "windows", id = "reports", view = reports.view })
kit.close_on_escape(addon.t("close_window"))

ui.contribute({ slot = "world", id = "paths", order = 12, view = require("world.paths") })
ui.contribute({ slot = "world", id = "mark", order = 13, view = feedback.mark })
ui.contribute({ slot = "world", id = "incident_markers", order = 14, view = require("world.incidents") })
ui.contribute({ slot = "world", id = "fighters", order = 15, view = require("world.fighters") })
ui.contribute({ slot = "world", id = "hint", order = 25, view = require("world.hint") })

ui.contribute({
  slot = "person.tabs",
  id = "tab",
  title = addon.t("tab"),
  icon = "flag",
  order = 45,
  view = require("person_tab"),
})

require("slowing")
