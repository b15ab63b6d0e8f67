-- Time that passes while the player is away: the choice of it, the catching up, and the report on their return.
local addon = require("steading.addon")
local homecoming = require("homecoming")
local kit = require("standard.kit")
local ui = require("steading.ui")

ui.contribute({ slot = "modal", id = "progress", order = 5, view = require("progress") })
ui.contribute({ slot = "windows", id = "report", view = require("report") })
kit.close_on_escape(addon.t("close_window"))

-- This slot is that of an optional package. While it is switched off, what it would have shown is not seen.
ui.contribute({ slot = "menu.world_options", id = "switch", view = require("switch") })

homecoming.review()
