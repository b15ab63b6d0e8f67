-- Save this file while the game runs, and the panel changes.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local count = addon.setting({
  id = "count",
  title = addon.t("setting.count"),
  type = "integer",
  default = 2,
  min = 1,
  max = 8,
})

local function person_row(person)
  return kit.person_row(person, { detail = person.activity, label = addon.t("find", { name = person.name }) })
end

-- A view runs again whenever the answer to something that it asked has changed.
local function panel()
  local weariest = query.people.list({ sort = "needs.rest", descending = true, limit = count() })
  return kit.card({ title = addon.t("title"), icon = "sleep", kit.map(weariest.items, person_row) })
end

ui.contribute({ slot = "hud.right", id = "panel", view = panel })
