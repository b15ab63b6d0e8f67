-- What ails a person, in their inspector.
local ui = require("steading.ui")

ui.contribute({ slot = "person.life", id = "danger", order = 2, view = require("dangers") })
ui.contribute({ slot = "person.life", id = "injuries", order = 4, view = require("injuries") })
ui.contribute({ slot = "person.life", id = "death", order = 6, view = require("manner_of_death") })
ui.contribute({ slot = "person.summary", id = "condition", order = 20, view = require("condition") })
