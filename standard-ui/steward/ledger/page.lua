-- One good's page of the ledger: how it stands, and then the figures behind that.
local addon = require("steading.addon")
local command = require("steading.command")
local days_chart = require("ledger.days")
local kit = require("standard.kit")
local lists = require("lists")
local pieces = require("pieces")
local query = require("steading.query")
local records = require("ledger.records")
local ui = require("steading.ui")

local function forbid_button(stock)
  local is_ordered = lists.position(query.work.orders({}).forbidden_goods, stock.good) ~= nil
  -- A ban on its group, or on each of its goods, has to be lifted where it was made.
  local is_inherited = stock.forbidden and not is_ordered
  local name = stock.forbidden and "good.allow" or "good.forbid"
  return ui.button({
    icon = "ban",
    text = addon.t(name),
    tooltip = addon.t(is_inherited and "good.inherited" or name .. ".tooltip"),
    selected = is_ordered,
    disabled = is_inherited,
    padding_y = 2,
    on_click = function() command.work.forbid_good({ good = stock.good, forbidden = not is_ordered }) end,
  })
end

local function encyclopedia_link(good)
  local kind = query.catalog.get({ kind = "groups", id = good }) and "groups" or "goods"
  return ui.slot({ name = "encyclopedia.link", props = { kind = kind, id = good } })
end

local function outlook(stock)
  if not stock.known then return addon.t("outlook.unknown") end
  if stock.total == 0 then return addon.t("outlook.none") end
  if not stock.days_left then return addon.t("outlook.unused") end
  local trend = stock.gained_per_day >= stock.used_per_day and "outlook.keeping_up" or "outlook.dwindling"
  return addon.t(trend, { days = math.floor(stock.days_left) })
end

local function bottleneck_card(bottleneck)
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 2,
    pieces.hindrance(bottleneck.text),
    bottleneck.detail and pieces.note(bottleneck.detail),
    bottleneck.building
      and kit.fact("locate", addon.t("bottleneck.place"), kit.link(bottleneck.building, { style = "small" })),
  })
end

-- What has gone elsewhere has not been used up.
local SENT_AWAY = { exported = true, shipped = true }

local function consumed(ledger)
  local amount = 0
  for _, flow in ipairs(ledger.flows) do
    if not SENT_AWAY[flow.reason] then amount = amount - math.min(flow.amount, 0) end
  end
  return amount
end

local function states(stock, ledger)
  return ui.column({
    gap = 4,
    ui.row({
      gap = 4,
      pieces.tile("state.available", stock.available),
      pieces.tile("state.claimed", stock.reserved),
      pieces.tile("state.carried", stock.carried),
    }),
    ui.row({
      gap = 4,
      pieces.tile("state.buffered", stock.buffered),
      pieces.tile("state.committed", stock.committed),
      pieces.tile("state.consumed", consumed(ledger)),
    }),
  })
end

---@param good string The id of a good or a group.
---@return steading.Children
return function(good)
  local stock, ledger = query.goods.get({ id = good }), query.goods.ledger({ id = good })
  if not stock or not ledger then return kit.empty(addon.t("good.unchosen")) end
  return {
    ui.row({
      gap = 8,
      ui.icon({ name = stock.icon, size = 28, color = "accent" }),
      ui.text({ text = stock.name, style = "heading", grow = 1, lines = 1 }),
      encyclopedia_link(good),
      forbid_button(stock),
    }),
    ui.column({ gap = 2, ui.text(outlook(stock)), stock.known and pieces.note(addon.t("good.flow", stock)) }),
    ui.slot({ name = "steward.good_details", props = { good = good }, gap = 6 }),
    ledger.bottleneck and bottleneck_card(ledger.bottleneck),
    stock.known and { states(stock, ledger), days_chart(ledger.days) },
    records.members(good, ledger),
    stock.known and { records.places(ledger), records.flows(ledger), records.transfers(good) },
  }
end
