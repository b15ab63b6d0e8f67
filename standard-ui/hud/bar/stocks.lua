-- What is in store, and how many mouths there are.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- As a part of what the stores could hold.
local LOW = 0.15
local SHORTAGE_COLORS = { empty = "bad", low = "warning" }
-- In pixels: what the rest of the bar takes, and what one counter does.
local BAR_TAKES, COUNTER_TAKES = 1000, 72
local FEWEST_COUNTERS = 2

local function counter(icon, count, tooltip, color)
  return ui.row({
    gap = 4,
    label = tooltip,
    tooltip = tooltip,
    ui.icon({ name = icon, size = 20, color = color or "accent" }),
    -- The mark tells of a shortage to those who cannot tell the colours apart.
    ui.text({
      text = color and addon.t("stocks.short", { count = count }) or count,
      style = "strong",
      color = color,
      min_width = 26,
    }),
  })
end

local function supply_of(stock)
  if stock.stored == 0 then return "empty" end
  return stock.stored < stock.capacity * LOW and "low" or "enough"
end

local function stock_counter(stock)
  local supply = supply_of(stock)
  local tooltip = addon.t("stocks." .. supply, { stock = addon.t("stocks.tooltip", stock) })
  return counter(stock.icon, stock.stored, tooltip, SHORTAGE_COLORS[supply])
end

-- The goods that the bar has no room for share one counter, and are named in its tooltip.
local function other_goods(shown)
  local others = query.goods.list({ offset = shown, limit = 200 }).items
  local amounts = table.concat(kit.map(others, function(stock) return addon.t("stocks.amount", stock) end), ", ")
  return counter("crate", addon.t("stocks.others", { count = #others }), amounts)
end

return function()
  local room = math.max(FEWEST_COUNTERS, (view.size().width - BAR_TAKES) // COUNTER_TAKES)
  local goods = query.goods.list({ limit = room })
  local population = query.settlements.list({ limit = 1 }).items[1].population
  return ui.row({
    gap = kit.is_narrow() and 6 or 12,
    kit.map(goods.items, stock_counter),
    goods.total > room and other_goods(room),
    counter("people", population, addon.t("stocks.people", { count = population })),
  })
end
