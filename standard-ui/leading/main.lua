-- The means of leading a settlement. Each goes into a window or an inspector that another package has made.
local addon = require("steading.addon")
local calling = require("resident.calling")
local kit = require("standard.kit")
local feasts = require("meals.feasts")
local rations = require("meals.rations")
local invitations = require("settlers.invitations")
local recruiting = require("settlers.recruiting")
local strangers = require("settlers.strangers")
local targets = require("stock_targets")
local ui = require("steading.ui")

local function meals()
  local cards = { rations(), feasts() }
  return next(cards) and cards or kit.empty(addon.t("meals.none"))
end

ui.contribute({ slot = "steward.ledger_tabs", id = "meals", title = addon.t("meals"), order = 40, view = meals })

local function settlers() return { strangers(), recruiting(), invitations.card() } end

ui.contribute({
  slot = "steward.plans_tabs",
  id = "settlers",
  title = addon.t("settlers"),
  order = 40,
  view = settlers,
})
ui.contribute({ slot = "person.life", id = "invitation", order = 40, view = invitations.of_person })

ui.contribute({ slot = "steward.good_details", id = "target", order = 10, view = targets.of_good })
ui.contribute({
  slot = "steward.ledger_tabs",
  id = "targets",
  title = addon.t("targets"),
  order = 35,
  view = targets.list,
})

ui.contribute({ slot = "person.work", id = "profession", order = 10, view = calling.profession })
ui.contribute({ slot = "person.trade", id = "preference", order = 10, view = calling.preference })

ui.contribute({ slot = "person.work", id = "gear", order = 20, view = require("resident.gear") })
