-- The caravan that the player is planning. It is kept while the window is closed.
local addon = require("steading.addon")
local crew = require("carts.crew")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local draft = {}

---@type { to: integer?, crew: trade.Crew, sell: trade.Amounts, buy: trade.Amounts }
draft.chosen = addon.state("caravan", { crew = { companions = {} }, sell = {}, buy = {} })

local chosen = draft.chosen

---Empties the cart and frees its crew, for the next caravan to the same market.
function draft.clear()
  chosen.crew, chosen.sell, chosen.buy = { companions = {} }, {}, {}
end

---A button that opens the planner, bound for a market.
---@param market steading.Market
---@return steading.Widget
function draft.button(market)
  local function plan()
    chosen.to = market.id
    kit.open_window("caravans")
  end
  local label = addon.t("plan.to", { name = market.name })
  return ui.button({
    text = addon.t("plan"),
    icon = "cart",
    label = label,
    tooltip = label,
    padding_x = 8,
    padding_y = 2,
    on_click = plan,
  })
end

-- A contract lists the cheapest of the goods that will do first, so they are taken in its order.
local function load_for(contract, room)
  local stock = {}
  for _, good in ipairs(kit.all(query.markets.prices)) do
    stock[good.good] = good
  end
  local amounts, owed = {}, contract.goods.amount - contract.delivered
  for _, id in ipairs(contract.accepts) do
    local good = stock[id]
    local amount = good and math.min(owed, good.spare, math.floor(room / good.mass)) or 0
    if amount > 0 then
      amounts[id], owed, room = amount, owed - amount, room - amount * good.mass
    end
  end
  return amounts
end

---Opens the planner with as much of what is owed on a contract as the stores can spare and a cart can take.
---@param contract steading.Contract
function draft.fill(contract)
  local company = crew.company(chosen.crew)
  chosen.to, chosen.buy = contract.buyer, {}
  chosen.sell = company and load_for(contract, query.markets.terms({}).cart_mass) or {}
  kit.open_window("caravans")
end

return draft
