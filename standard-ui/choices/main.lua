-- What is put to the player, and getting to the next of it quickly.
local addon = require("steading.addon")
local hurry = require("hurry")
local kit = require("standard.kit")
local notices = require("choice_notices")
local ui = require("steading.ui")

ui.declare_slot({
  name = "choices.option",
  description = "At the foot of each option on the card of an open choice.",
  props = { choice = "The choice's id.", option = "The option's id." },
})

ui.contribute({ slot = "windows", id = "card", view = require("card.letter") })
ui.contribute({ slot = "hud.speeds", id = "hurry", view = hurry.button })
ui.contribute({ slot = "hud.alerts", id = "stop", order = 2, view = hurry.notice })
ui.contribute({ slot = "hud.alerts", id = "waiting", order = 3, view = notices.waiting })
ui.contribute({ slot = "hud.alerts", id = "settled", order = 7, view = notices.settled })
ui.contribute({
  slot = "stories.tabs",
  id = "record",
  title = addon.t("record"),
  order = 50,
  view = require("choice_record"),
})

kit.close_on_escape(addon.t("close_window"))
