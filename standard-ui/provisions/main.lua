-- Food and water, in the ledger, the inspectors and the world.
local addon = require("steading.addon")
local blight = require("blight")
local diet = require("diet")
local ui = require("steading.ui")
local water = require("water")

ui.contribute({ slot = "steward.ledger_tabs", id = "diet", title = addon.t("diet"), order = 30, view = diet.tab })
ui.contribute({ slot = "steward.ledger_tabs", id = "water", title = addon.t("water"), order = 40, view = water.tab })

ui.contribute({
  slot = "person.life",
  id = "fare",
  order = 15,
  view = function(props) return { diet.of_person(props.person), water.of_person(props.person) } end,
})

ui.contribute({ slot = "building.details", id = "well", order = 30, view = water.of_building })
ui.contribute({ slot = "building.details", id = "blight", order = 10, view = blight.of_building })
ui.contribute({ slot = "world", id = "blight_marks", order = 15, view = blight.marks })
