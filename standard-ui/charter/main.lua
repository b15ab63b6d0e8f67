-- What a settlement is building toward: its charter, its large works, and how it ends.
local addon = require("steading.addon")
local epilogue = require("epilogue")
local kit = require("standard.kit")
local ui = require("steading.ui")
local work_card = require("work_card")

kit.add_window({
  id = "charter",
  slot = "charter.tabs",
  words = addon.t,
  icon = "crown",
  key = "shift+c",
  order = 34,
  about = { "charter_stages", "works" },
  tabs = {
    { id = "goals", view = require("stages"), about = { "charter_stages" } },
    { id = "works", view = require("works_tab"), about = { "works" } },
    { id = "hopes", view = require("hopes"), about = { "goals" } },
    { id = "founders", view = epilogue.tab },
  },
})
kit.close_on_escape(addon.t("close_window"))

ui.contribute({ slot = "windows", id = "ending", view = epilogue.window })

-- These slots are those of optional packages. While one is switched off, what it would have shown is not seen.
ui.contribute({ slot = "hud.right", id = "next_goal", order = 19, view = require("next_goal") })
ui.contribute({ slot = "hud.ending", id = "epilogue", order = 5, view = epilogue.button })
ui.contribute({ slot = "building.details", id = "work", order = 5, view = work_card.of_building })
