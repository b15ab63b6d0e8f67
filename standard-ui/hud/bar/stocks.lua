-- What the settlement lives on and how long that will last, then its coin and its people.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local LOW_DAYS = 1
-- Packs may call more groups essential than the bar has room for.
local MOST_GROUPS = 2

---@param options { icon: steading.Icon, count: integer, caption: string, tooltip: string, color: string? }
local function counter(options)
  -- The mark tells of a shortage to those who cannot tell the colours apart.
  local count = addon.t(options.color and "stocks.short" or "stocks.count", { count = options.count })
  return ui.row({
    gap = 5,
    label = options.tooltip,
    tooltip = options.tooltip,
    ui.icon({ name = options.icon, size = 20, color = options.color or "accent" }),
    ui.column({
      min_width = 26,
      ui.text({ text = count, style = "strong", color = options.color, lines = 1 }),
      not kit.is_narrow() and ui.text({ text = options.caption, style = "small", lines = 1 }),
    }),
  })
end

local function outlook_of(stock, usable)
  if usable == 0 then return "empty", "bad" end
  if not stock.days_left then return "unused" end
  return "lasting", stock.days_left < LOW_DAYS and "warning" or nil
end

local function stock_counter(stock)
  local usable = stock.total - stock.committed
  local outlook, color = outlook_of(stock, usable)
  local lasting = { name = stock.name, days = math.floor(stock.days_left or 0) }
  return counter({
    icon = stock.icon,
    count = usable,
    color = color,
    caption = addon.t("stocks.reading." .. outlook, lasting),
    tooltip = addon.t("stocks.tooltip", {
      name = stock.name,
      verdict = addon.t("stocks.verdict." .. outlook, lasting),
      stored = stock.stored,
      buffered = stock.buffered,
      carried = stock.carried,
      committed = stock.committed,
      gained = math.floor(stock.gained_per_day + 0.5),
      used = math.floor(stock.used_per_day + 0.5),
    }),
  })
end

local function essentials()
  local groups = kit.map(query.goods.groups({}).items, function(group) return group.essential and group end)
  return kit.map(groups, function(group, rank) return rank <= MOST_GROUPS and stock_counter(group) end)
end

local function coin_counter()
  local coins = query.money.totals({})
  local tooltip = addon.t("stocks.coin.tooltip", coins)
  return counter({ icon = "coin", count = coins.treasury, caption = addon.t("stocks.coin"), tooltip = tooltip })
end

local function people_counter()
  local settlement = query.settlements.list({ limit = 1 }).items[1]
  local people = { count = settlement.population, unhoused = settlement.unhoused }
  return counter({
    icon = "people",
    count = people.count,
    caption = addon.t("stocks.people", people),
    tooltip = addon.t("stocks.people.tooltip", people),
  })
end

return function()
  local gap = kit.is_narrow() and 6 or 12
  return ui.row({ gap = gap, not kit.has_ended() and essentials(), coin_counter(), people_counter() })
end
