-- What is in store, and how many mouths there are.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- As a part of what the stores could hold.
local LOW = 0.15

local function counter(icon, count, tooltip, color)
  return ui.row({
    gap = 5,
    tooltip = tooltip,
    ui.icon({ name = icon, size = 20, color = color or "accent" }),
    ui.text({ text = count, style = "strong", color = color, min_width = 26 }),
  })
end

local function warning_color(stock)
  if stock.stored == 0 then return "bad" end
  if stock.stored < stock.capacity * LOW then return "warning" end
end

local function stock_counter(stock)
  return counter(stock.icon, stock.stored, addon.t("stocks.tooltip", stock), warning_color(stock))
end

return function()
  local population = query.settlements.list({ limit = 1 }).items[1].population
  return ui.row({
    gap = 12,
    kit.map(query.goods.list({}).items, stock_counter),
    counter("people", population, addon.t("stocks.people", { count = population })),
  })
end
