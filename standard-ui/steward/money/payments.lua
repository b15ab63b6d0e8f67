-- Coin that has lately changed hands, and what that did to the treasury or to the purse of the selection.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local FIGURE_WIDTH, SCROLL_BAR_WIDTH = 44, 8

local filter = addon.state("payments", { is_about_selection = false })

local function figure(text, style)
  return ui.text({ text = text, style = style, width = FIGURE_WIDTH, align = "end", lines = 1 })
end

local function coins(number) return addon.t("number", { number = number }) end

-- Coin that rules have made is nobody's savings.
local function reason_for(payment)
  if payment.package and payment.reason == "brought" then return addon.name_of(payment.package) or payment.package end
  return addon.t("payment.reason", { reason = payment.reason })
end

-- A payment between two others has no figures.
local function payment_row(payment, place)
  local is_counted = payment.change and payment.change ~= 0
  return ui.row({
    key = place,
    gap = 8,
    min_height = 24,
    tooltip = kit.package_note(payment, addon.t),
    ui.text({ text = payment.time, style = "small", width = 40 }),
    kit.linked_text(payment.parts, { grow = 1 }),
    ui.text({ text = reason_for(payment), style = "label" }),
    figure(is_counted and ("%+d"):format(payment.change) or "", "strong"),
    figure(is_counted and coins(payment.balance) or ""),
  })
end

local function closing_row(words, number)
  return ui.row({
    gap = 8,
    justify = "end",
    padding_x = SCROLL_BAR_WIDTH,
    ui.text({ text = words, style = "small", lines = 1 }),
    figure(coins(number), "strong"),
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
  local statement = query.money.payments({ about = about, limit = 0 })
  local earlier = statement.brought_forward or 0
  return {
    ui.row({
      justify = "between",
      selection_switch(selected),
      statement.balance and closing_row(addon.t(about and "payments.purse" or "payments.treasury"), statement.balance),
    }),
    kit.list({
      label = addon.t("payments.list"),
      list = query.money.payments,
      filter = { about = about },
      subject = about,
      row = payment_row,
      empty = kit.empty(addon.t(about and "payments.none.selection" or "payments.none")),
    }),
    earlier ~= 0 and closing_row(addon.t("payments.earlier"), earlier),
  }
end
