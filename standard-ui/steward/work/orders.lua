-- The orders that stand until the player lifts them.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

local RISK_STEP = 5

local function card(title, icon, children)
  return kit.card({ title = addon.t(title), icon = icon, style = "inset", children })
end

local function risk_card(orders)
  local percent = pieces.hundredths(orders.risk_tolerance)
  local tolerated = query.risks.tolerance({})
  local banned = kit.map(tolerated.sources, function(source) return not source.is_allowed and source.name end)
  return card("risk", "shield", {
    pieces.note(addon.t("risk.meaning")),
    ui.slider({
      label = addon.t("risk"),
      tooltip = addon.t("risk.tooltip"),
      value = percent,
      max = 100,
      step = RISK_STEP,
      on_change = function(chosen) command.work.set_risk({ tolerance = chosen / 100 }) end,
    }),
    ui.text(addon.t("risk.reading", { quarter = math.min(percent // 25, 3), percent = percent })),
    pieces.note(addon.t("risk.worst", { days = tolerated.days })),
    kit.peril(tolerated.peril),
    #banned > 0 and pieces.note(addon.t("risk.banned", { sources = table.concat(banned, ", ") })),
  })
end

local function essentials_card(orders)
  return card("essentials", "campfire", {
    pieces.note(addon.t("essentials.meaning")),
    ui.checkbox({
      label = addon.t("essentials.switch"),
      tooltip = addon.t("essentials.tooltip"),
      value = orders.essentials_only,
      on_change = function(enabled) command.work.essentials_only({ enabled = enabled }) end,
    }),
  })
end

local function lift_button(banned, lift)
  return ui.button({
    icon = banned.icon,
    text = addon.t("bans.lift", { name = banned.name }),
    tooltip = addon.t("bans.lift.tooltip", { name = banned.name }),
    on_click = lift,
  })
end

local function trade_ban(id)
  local function lift() command.work.forbid_trade({ trade = id, forbidden = false }) end
  return lift_button(query.catalog.get({ kind = "trades", id = id }), lift)
end

local function good_ban(id)
  local function lift() command.work.forbid_good({ good = id, forbidden = false }) end
  return lift_button(query.goods.get({ id = id }), lift)
end

local function bans_card(orders)
  local trades, goods = kit.map(orders.forbidden_trades, trade_ban), kit.map(orders.forbidden_goods, good_ban)
  if #trades + #goods == 0 then return card("bans", "ban", kit.empty(addon.t("bans.none"))) end
  return card("bans", "ban", ui.row({ gap = 6, wrap = true, trades, goods }))
end

return function()
  local orders = query.work.orders({})
  return { risk_card(orders), essentials_card(orders), bans_card(orders) }
end
