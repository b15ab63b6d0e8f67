-- Coin that has lately changed hands, and why.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local filter = addon.state("payments", { is_about_selection = false })

local function payment_row(payment)
  return ui.row({
    key = payment.number,
    gap = 8,
    min_height = 24,
    ui.text({ text = payment.time, style = "small", width = 40 }),
    kit.linked_text(payment.parts, { grow = 1 }),
    ui.text({ text = addon.t("payment.reason", { reason = payment.reason }), style = "label" }),
  })
end

local function selection_switch(selected)
  return ui.checkbox({
    label = addon.t("payments.about"),
    tooltip = addon.t(selected and "payments.about.tooltip" or "payments.about.disabled"),
    value = filter.is_about_selection,
    disabled = not selected,
    on_change = function(value) filter.is_about_selection = value end,
  })
end

return function()
  local selected = view.selection()[1]
  local about = filter.is_about_selection and selected or nil
  return {
    selection_switch(selected),
    kit.list({
      label = addon.t("payments.list"),
      list = query.money.payments,
      filter = { about = about },
      subject = about,
      row = payment_row,
      empty = kit.empty(addon.t(about and "payments.none.selection" or "payments.none")),
    }),
  }
end
