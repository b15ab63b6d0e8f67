-- One contract: who wants what, for how much and by when, and what the player can do about it.
local addon = require("steading.addon")
local draft = require("caravans.draft")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local OUTCOMES = {
  agreed = { icon = "handshake", color = "muted" },
  kept = { icon = "check", color = "good" },
  broken = { icon = "ban", color = "bad" },
  lapsed = { icon = "clock", color = "muted" },
}

local function accept_button(contract)
  return kit.command_button({
    subject = "contracts",
    verb = "accept",
    arguments = { contract = contract.id },
    text = addon.t("contract.accept"),
    label = addon.t("contract.accept.label", { buyer = contract.buyer_name }),
    tooltip = addon.t("contract.accept.tooltip"),
    icon = "handshake",
    style = "primary",
  })
end

local function load_button(contract)
  return ui.button({
    text = addon.t("contract.load"),
    label = addon.t("contract.load.label", { buyer = contract.buyer_name }),
    tooltip = addon.t(contract.in_store == 0 and "contract.load.nothing" or "contract.load.tooltip"),
    disabled = contract.in_store == 0,
    icon = "cart",
    style = "primary",
    padding_x = 8,
    padding_y = 3,
    on_click = function() draft.fill(contract) end,
  })
end

-- What decides whether it can be done: the time, the stores and the road.
local function prospects(contract)
  local market = assert(query.markets.get({ id = contract.buyer }))
  local owed = contract.goods.amount - contract.delivered
  local time = addon.t("contract.time", { left = contract.hours_left, away = market.hours_away })
  local stores = addon.t("contract.stores", { spare = math.min(contract.in_store, owed), owed = owed })
  return {
    kit.note("clock", time, contract.hours_left <= market.hours_away and "bad" or nil, contract.due),
    kit.note("crate", stores, contract.in_store >= owed and "good" or "warning"),
    contract.delivered > 0 and kit.note("check", addon.t("contract.delivered", { count = contract.delivered })),
    market.closed and kit.note("ban", market.closed, "bad"),
    contract.state == "offered" and contract.refusal and kit.note("alert", contract.refusal, "bad"),
  }
end

local function outcome(contract)
  local look = OUTCOMES[contract.state]
  local words = { seller = contract.seller_name or "", due = contract.due }
  return kit.note(look.icon, addon.t("contract." .. contract.state, words), look.color)
end

---@param contract steading.Contract
---@return steading.Widget
return function(contract)
  local is_offered, is_promised = contract.state == "offered", contract.state == "agreed" and contract.players
  local terms = addon.t("contract.terms", { goods = contract.goods.text, coins = contract.coins })
  return ui.panel({
    key = contract.id,
    style = "inset",
    padding = 6,
    ui.row({
      gap = 8,
      ui.icon({ name = contract.goods.icon, size = 28, color = "accent" }),
      ui.column({
        grow = 1,
        gap = 2,
        kit.linked_text(
          { { text = contract.buyer_name, id = contract.buyer }, { text = terms } },
          { style = "strong" }
        ),
        ui.row({ gap = 10, wrap = true, (is_offered or is_promised) and prospects(contract) or outcome(contract) }),
      }),
      kit.why_link(contract.event),
      is_offered and accept_button(contract),
      is_promised and load_button(contract),
    }),
  })
end
