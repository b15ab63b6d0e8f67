-- The troubles in hand, the signs of others, and those that are past.
local addon = require("steading.addon")
local kit = require("standard.kit")
local record = require("trouble_record")
local ui = require("steading.ui")
local window = require("trouble_window")

ui.declare_slot({
  name = "troubles.details",
  description = "At the foot of each trouble's entry in the record.",
  props = { trouble = "The trouble's id." },
})

ui.contribute({ slot = "hud.banner", id = "banner", order = 20, view = require("trouble_banner") })
ui.contribute({ slot = "windows", id = "window", view = window.view })
ui.contribute({ slot = "stories.tabs", id = "record", title = addon.t("title"), order = 60, view = record })

kit.close_on_escape(addon.t("close_window"))
