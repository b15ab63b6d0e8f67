-- The steward's four windows. Their tabs are slots, so an addon can add a page or replace one.
local addon = require("steading.addon")
local events = require("steading.events")
local forecast = require("ledger.forecast")
local kit = require("standard.kit")
local ledger_link = require("ledger.link")
local trades = require("work.trades")
local ui = require("steading.ui")

kit.add_window({
  id = "work",
  slot = "steward.work_tabs",
  words = addon.t,
  icon = "tools",
  key = "j",
  order = 30,
  header = require("work.suspension"),
  tabs = {
    { id = "jobs", view = require("work.jobs"), scrolls_itself = true },
    { id = "priorities", view = require("work.priorities") },
    { id = "trades", view = trades.grid, scrolls_itself = true },
    { id = "orders", view = require("work.orders") },
  },
})

kit.add_window({
  id = "ledger",
  slot = "steward.ledger_tabs",
  words = addon.t,
  icon = "book",
  key = "l",
  order = 31,
  tabs = {
    { id = "goods", view = require("ledger.goods"), scrolls_itself = true },
    { id = "forecast", view = forecast.view, scrolls_itself = true },
  },
})

kit.add_window({
  id = "plans",
  slot = "steward.plans_tabs",
  words = addon.t,
  icon = "idea",
  key = "p",
  order = 32,
  header = require("plans.identity"),
  tabs = {
    { id = "proposals", view = require("plans.proposals"), scrolls_itself = true },
    { id = "projects", view = require("plans.projects"), scrolls_itself = true },
    { id = "domains", view = require("plans.domains") },
  },
})

kit.add_window({
  id = "money",
  slot = "steward.money_tabs",
  words = addon.t,
  icon = "coin",
  key = "k",
  order = 33,
  header = require("money.totals"),
  tabs = {
    { id = "households", view = require("money.households") },
    { id = "payments", view = require("money.payments"), scrolls_itself = true },
  },
})

ui.declare_slot({
  name = "steward.trade_cells",
  description = "One person's cells in the work board's grid of trades.",
  props = { person = "The resident's id.", name = "Their name." },
})
ui.contribute({ slot = "steward.trade_cells", id = "trade_cells", view = trades.cells })

ui.declare_slot({
  name = "steward.good_details",
  description = "On a good's page of the ledger, above its figures.",
  props = { good = "The id of a good or a group." },
})

-- A package hears only those that it names, and this one cannot name every addon. They place this slot instead.
ui.declare_slot({
  name = "steward.ledger_link",
  description = "Place this to show a button that opens the ledger at a good.",
  props = { good = "The id of a good or a group.", text = "Shown in place of its name, if given." },
})
ui.contribute({ slot = "steward.ledger_link", id = "ledger_link", view = ledger_link.button })

-- The packages that load before this one cannot place its slots, so they ask by an event.
for _, sender in ipairs({ "standard.hud", "standard.inspectors" }) do
  events.on(sender .. "/open_ledger", function(request) ledger_link.open(request and request.good) end)
end

events.on("standard.hud/open_forecast", function(request) forecast.open(request.provision) end)

kit.close_on_escape(addon.t("close_window"))
