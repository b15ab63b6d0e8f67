-- The buttons that choose how many of a good.
local addon = require("steading.addon")
local ui = require("steading.ui")

---@class towns.Amount
---@field name string The good's.
---@field value integer
---@field least integer
---@field most integer
---@field allows fun(amount: integer): any Whether the world would grant that many.
---@field on_change fun(amount: integer)

local function button(sign, words, options, refusal, on_click)
  local label = addon.t(words, { name = options.name })
  return ui.button({
    text = sign,
    label = label,
    tooltip = refusal and addon.t(refusal) or label,
    disabled = refusal ~= nil,
    width = 24,
    padding_x = 0,
    padding_y = 1,
    on_click = on_click,
  })
end

local function greatest_allowed(options)
  for amount = options.most, options.least, -1 do
    if options.allows(amount) then return amount end
  end
  return options.value
end

---@param options towns.Amount
---@return steading.Widget
return function(options)
  local no_fewer = options.value <= options.least and "amount.no_fewer" or nil
  local no_more = options.value >= options.most and "amount.no_more" or nil
  return ui.row({
    gap = 2,
    button("−", "amount.fewer", options, no_fewer, function() options.on_change(options.value - 1) end),
    ui.text({ text = options.value, style = "strong", width = 26, align = "center" }),
    button("+", "amount.more", options, no_more, function() options.on_change(options.value + 1) end),
    button("»", "amount.most", options, no_more, function() options.on_change(greatest_allowed(options)) end),
  })
end
