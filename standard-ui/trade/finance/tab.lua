-- The treasury, what the settlement owes, and the counting houses.
local addon = require("steading.addon")
local bank = require("finance.bank")
local debt = require("finance.debt")
local kit = require("standard.kit")
local markets = require("markets.known")
local paged = require("paged")
local query = require("steading.query")
local ui = require("steading.ui")

return function()
  local home = markets.home()
  local debts = paged({
    name = "debts",
    list = query.debts.list,
    filter = { sort = "owed", descending = true },
    size = 4,
    row = function(each) return debt(each, home) end,
  })
  local banks = paged({ name = "banks", list = query.banks.list, size = 3, row = bank.card })
  local treasury = ui.text({ text = addon.t("money.treasury", { coins = home.treasury }), style = "strong" })
  return {
    kit.fact("coin", addon.t("market.treasury.tooltip"), treasury),
    kit.section(addon.t("debts"), debts or kit.empty(addon.t("debts.none"))),
    kit.section(addon.t("banks"), banks or kit.empty(addon.t("banks.none"))),
  }
end
