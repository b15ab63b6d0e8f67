-- A tab in the inspectors, for arranging a person or a building.
local addon = require("steading.addon")
local ui = require("steading.ui")

ui.contribute({ slot = "person.tabs", id = "person", title = addon.t("tab"), view = require("person") })
ui.contribute({ slot = "building.tabs", id = "building", title = addon.t("tab"), view = require("building") })
