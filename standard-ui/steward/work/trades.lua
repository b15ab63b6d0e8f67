-- A grid of people and trades: how skilled each is, what they like, and what they may not do.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local lists = require("lists")
local pieces = require("pieces")
local query = require("steading.query")
local residents = require("work.residents")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. The trades share what the names leave, and the headings keep clear of the list's scroll bar.
local NAME_WIDTH, CELL_HEIGHT, GAP, SCROLL_BAR_WIDTH = 132, 28, 2, 6
-- A liking runs from 0 to 1, and 1 is a person's own calling.
local LOVED = 0.8
local LIKING_ICONS = { loved = "star", liked = "heart" }

-- From this skill up, a cell is washed with colour.
local SKILLED = 3

-- The trade that the rows are sorted by: { trade, descending }. With none, they go by name.
local sorting = addon.state("trade_order", {})

local function liking_of(trade)
  if trade.liking >= LOVED then return "loved" end
  return trade.liking > 0 and "liked" or "neither"
end

local function heading(trade, is_banned)
  local name = is_banned and "trades.allow_all" or "trades.forbid_all"
  return ui.button({
    key = trade.id,
    label = addon.t(name, { trade = trade.name }),
    tooltip = addon.t(name .. ".tooltip", { trade = trade.name }),
    selected = is_banned,
    grow = 1,
    padding_x = 0,
    gap = 0,
    on_click = function() command.work.forbid_trade({ trade = trade.id, forbidden = not is_banned }) end,
    ui.icon({ name = trade.icon, size = 20 }),
    is_banned and ui.icon({ name = "ban", size = 12 }),
  })
end

-- The most skilled come first, then the least, and a third click goes back to names.
local function sort_button(trade)
  local is_sorted = sorting.trade == trade.id
  local step = not is_sorted and "descending" or sorting.descending and "ascending" or "off"
  return ui.button({
    key = trade.id,
    style = "tab",
    label = addon.t("trades.sort", { trade = trade.name }),
    tooltip = addon.t("trades.sort." .. step, { trade = trade.name }),
    selected = is_sorted,
    grow = 1,
    padding_x = 0,
    padding_y = 3,
    on_click = function()
      sorting.trade, sorting.descending = step ~= "off" and trade.id or nil, step == "descending"
    end,
    ui.icon({ name = step == "off" and "up" or "down", size = 12, color = is_sorted and "ink" or "muted" }),
  })
end

-- The trade may have gone with its pack.
local function order_among(all)
  for _, trade in ipairs(all) do
    if trade.id == sorting.trade then return { sort = "skills." .. trade.id, descending = sorting.descending } end
  end
end

local function cell(person, trade, is_banned)
  local words = { name = person.name, trade = trade.name, skill = trade.skill, liking = liking_of(trade) }
  words.pace = pieces.hundredths(trade.pace)
  words.state = is_banned and "banned" or trade.forbidden and "forbidden" or "allowed"
  local order = { person = person.id, trade = trade.id, forbidden = not trade.forbidden }
  local is_allowed, mark = words.state == "allowed", LIKING_ICONS[words.liking]
  return ui.button({
    key = trade.id,
    style = "tab",
    label = addon.t(trade.forbidden and "trades.allow" or "trades.forbid", words),
    tooltip = addon.t("trades.cell", words),
    text = is_allowed and math.floor(trade.skill),
    disabled = is_banned,
    selected = trade.forbidden,
    background = is_allowed and trade.skill >= SKILLED and "good",
    grow = 1,
    height = CELL_HEIGHT,
    padding = 0,
    gap = 2,
    on_click = function() command.work.forbid_trade(order) end,
    is_allowed and mark and ui.icon({ name = mark, size = 12, color = "accent" }),
    not is_allowed and ui.icon({ name = "ban", size = 16 }),
  })
end

local function legend()
  local function key(icon, name) return kit.fact(icon, addon.t(name), pieces.note(addon.t(name))) end
  return ui.row({
    gap = 14,
    wrap = true,
    pieces.note(addon.t("trades.legend.skill")),
    key(LIKING_ICONS.loved, "trades.legend.loved"),
    key(LIKING_ICONS.liked, "trades.legend.liked"),
    key("ban", "trades.legend.forbidden"),
  })
end

local function bans(orders, trade) return lists.position(orders.forbidden_trades, trade.id) ~= nil end

-- The list runs again whenever anyone on it takes a step. In a slot, a person's cells wait until their work changes.
local function person_row(person)
  return ui.row({
    key = person.id,
    gap = GAP,
    height = CELL_HEIGHT,
    background = view.selection()[1] == person.id and "accent",
    menu = kit.person_menu(person),
    ui.column({ width = NAME_WIDTH, residents.name(person) }),
    kit.is_child(person) and pieces.note(addon.t("trades.young")) or ui.slot({
      name = "steward.trade_cells",
      props = { person = person.id, name = person.name },
      grow = 1,
      gap = GAP,
    }),
  })
end

local trades = {}

---The view of the slot `steward.trade_cells`.
---@param props { person: integer, name: string }
---@return steading.Children
function trades.cells(props)
  local worker, orders = query.people.work({ id = props.person }), query.work.orders({})
  local person = { id = props.person, name = props.name }
  return worker and kit.map(worker.trades, function(trade) return cell(person, trade, bans(orders, trade)) end)
end

---The view of the whole grid.
---@return steading.Children
function trades.grid()
  local orders = query.work.orders({})
  local all = lists.whole(query.catalog.list, "trades")
  local function trade_heading(trade) return heading(trade, bans(orders, trade)) end
  return {
    legend(),
    ui.row({
      gap = GAP,
      residents.search_field(NAME_WIDTH),
      kit.map(all, trade_heading),
      ui.row({ width = SCROLL_BAR_WIDTH }),
    }),
    ui.row({
      gap = GAP,
      ui.text({ text = addon.t("trades.sorting"), style = "small", width = NAME_WIDTH, lines = 1 }),
      kit.map(all, sort_button),
      ui.row({ width = SCROLL_BAR_WIDTH }),
    }),
    residents.list(addon.t("trades.list"), person_row, order_among(all)),
  }
end

return trades
