-- The frame around the world. Each part is a contribution of its own, so it can be replaced, and reruns alone.
local ui = require("steading.ui")

ui.declare_slot({ name = "hud.top", description = "The bar along the top. It runs from left to right." })
ui.declare_slot({ name = "hud.speeds", description = "In the top bar, after the fastest speed." })
ui.declare_slot({ name = "hud.banner", description = "Under the top bar, centred between the two sides." })
ui.declare_slot({ name = "hud.left", description = "Panels down the left side, under the village view." })
ui.declare_slot({
  name = "hud.left_corner",
  description = "The bottom left corner. The panels of that side give way to it, so keep it short.",
})
ui.declare_slot({ name = "hud.right", description = "Panels down the right side, under the inspector." })
ui.declare_slot({ name = "hud.corner", description = "The bottom right corner, under the panels of that side." })
ui.declare_slot({ name = "hud.bottom", description = "Panels at the bottom, between the two sides." })
ui.declare_slot({ name = "hud.toolbar", description = "A row of buttons, above the bottom panels." })
ui.declare_slot({
  name = "hud.alerts",
  description = "Short notices, stacked at the right of the screen. Screen readers speak them.",
})
ui.declare_slot({ name = "hud.ending", description = "A column of buttons, once nobody is left in the settlement." })
ui.declare_slot({
  name = "hud.conversation",
  description = "While a conversation is open, this takes the place of the left side, and the middle is left clear.",
})

ui.declare_slot({
  name = "hud.person_menu",
  description = "What a right click on a person's row drops down. Give `kit.menu_item`s.",
  props = { person = "The person's id. They may be dead, or from elsewhere." },
})

ui.contribute({ slot = "screen", id = "frame", order = 10, view = require("frame") })

ui.contribute({ slot = "hud.top", id = "settlement", order = 10, view = require("bar.settlement") })
ui.contribute({ slot = "hud.top", id = "clock", order = 20, view = require("bar.clock") })
ui.contribute({ slot = "hud.top", id = "speed", order = 30, view = require("bar.speed") })
ui.contribute({ slot = "hud.top", id = "spacer", order = 40, view = require("bar.spacer") })
ui.contribute({ slot = "hud.top", id = "forecast", order = 45, view = require("bar.forecast") })
ui.contribute({ slot = "hud.top", id = "stocks", order = 50, view = require("bar.stocks") })

ui.contribute({ slot = "hud.banner", id = "ending", order = 5, view = require("ending") })

local alerts = require("alerts.cards")
ui.contribute({ slot = "hud.top", id = "troubles", order = 60, view = alerts.button })
ui.contribute({ slot = "hud.alerts", id = "alerts", order = 10, view = alerts.cards })
ui.contribute({ slot = "hud.alerts", id = "news", order = 15, view = require("news") })
ui.contribute({ slot = "hud.alerts", id = "hints", order = 20, view = require("hints.opening").view })
ui.contribute({ slot = "hud.alerts", id = "later_hints", order = 21, view = require("hints.later") })

ui.contribute({ slot = "hud.corner", id = "minimap", order = 10, view = require("minimap") })

local tags = require("tags")
ui.contribute({ slot = "world", id = "settlement_names", order = 10, view = tags.settlements })
ui.contribute({ slot = "world", id = "name_tags", order = 20, view = tags.things })

require("camera")
require("cues")
