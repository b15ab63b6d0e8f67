-- The land's window, and its sections in the inspectors. It has no toolbar button, so each of those leads to it.
local addon = require("steading.addon")
local endowments = require("endowments")
local handiwork = require("handiwork")
local heirlooms = require("heirlooms")
local kit = require("standard.kit")
local stall = require("stall")
local ui = require("steading.ui")

kit.add_window({
  id = "land",
  slot = "land.tabs",
  words = addon.t,
  icon = "mountain",
  key = "shift+l",
  about = { "endowments", "grades" },
  tabs = {
    { id = "endowments", about = { "endowments" }, view = endowments.page },
    { id = "pedlar", about = { "endowments" }, view = stall.page },
    { id = "quality", about = { "grades" }, view = handiwork.page },
  },
})

ui.contribute({ slot = "hud.alerts", id = "pedlar_notice", order = 14, view = stall.notice })

-- These slots are those of optional packages. While one is switched off, what it would have shown is not seen.
ui.contribute({
  slot = "steward.plans_tabs",
  id = "plans_tab",
  title = addon.t("plans_tab"),
  order = 60,
  view = endowments.page,
})
ui.contribute({ slot = "trade.tabs", id = "trade_tab", title = addon.t("pedlar"), order = 90, view = stall.page })
ui.contribute({ slot = "settlement.details", id = "summary", view = endowments.summary })
ui.contribute({ slot = "person.header", id = "pedlar_button", order = 18, view = stall.button })
ui.contribute({ slot = "person.handiwork", id = "person", view = handiwork.of_person })
ui.contribute({ slot = "building.details", id = "building", order = 90, view = handiwork.in_building })
ui.contribute({ slot = "heirloom.actions", id = "heirloom_actions", view = heirlooms.actions })

kit.close_on_escape(addon.t("close_window"))
