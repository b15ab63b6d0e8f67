-- Planning a caravan: where to, who goes, what it sells and buys, and what that would come to.
local addon = require("steading.addon")
local cargo = require("carts.cargo")
local crew = require("carts.crew")
local draft = require("caravans.draft")
local forecast = require("caravans.forecast")
local kit = require("standard.kit")
local markets = require("markets.known")
local query = require("steading.query")
local ui = require("steading.ui")

local chosen = draft.chosen

local function option_of(market)
  return { value = market.id, text = addon.t("plan.option", { name = market.name, hours = market.hours_away }) }
end

local function heading(abroad, market)
  return ui.row({
    gap = 8,
    ui.text({ text = addon.t("plan.heading"), style = "heading" }),
    ui.select({
      label = addon.t("plan.destination"),
      tooltip = addon.t("plan.destination"),
      value = market.id,
      options = kit.map(abroad, option_of),
      grow = 1,
      padding_y = 2,
      on_change = function(id) chosen.to = id end,
    }),
  })
end

local function loads(market, capacity)
  local ours, theirs = kit.all(query.markets.prices), kit.all(query.markets.prices, { settlement = market.id })
  local selling = { name = "sell", amounts = chosen.sell, stock = ours, capacity = capacity }
  local buying = { name = "buy", amounts = chosen.buy, stock = theirs, capacity = capacity }
  if market.kind == "outpost" then -- No coin passes between a settlement and its outposts.
    selling.name, buying.name = "bring", "fetch"
  else
    function selling.price_of(place) return theirs[place].gives end
    function buying.price_of(place) return theirs[place].asks end
  end
  return { cargo.editor(selling), cargo.editor(buying) }
end

local function turn_to_newest()
  draft.clear()
  kit.open_window("caravans", query.caravans.list({ descending = true, limit = 1 }).items[1].id)
end

local function send_button(request, obstacle)
  return kit.command_button({
    subject = "caravans",
    verb = "send",
    arguments = request,
    obstacle = obstacle,
    text = addon.t("plan.send"),
    tooltip = addon.t("plan.send.tooltip"),
    icon = "cart",
    style = "primary",
    on_done = turn_to_newest,
  })
end

---@param abroad steading.Market[] Where it could go. There is at least one.
---@return steading.Children
return function(abroad)
  local company = crew.company(chosen.crew)
  if not company then return kit.empty(addon.t("crew.nobody")) end
  local market = markets.chosen(abroad, chosen.to)
  local sell, sell_problem = cargo.loaded(chosen.sell)
  local buy, buy_problem = cargo.loaded(chosen.buy)
  local obstacle = sell_problem or buy_problem
  local request = { person = company.person, companions = company.companions, to = market.id, sell = sell, buy = buy }
  local plan = query.caravans.plan(request)
  local travellers = { company.person, table.unpack(company.companions) }
  return {
    heading(abroad, market),
    kit.section(addon.t("crew"), crew.picker(chosen.crew, company)),
    loads(market, plan.capacity),
    not obstacle and forecast(plan),
    kit.peril(query.risks.journey({ people = travellers, to = market.id }), true) or false,
    ui.row({ key = "send", justify = "end", send_button(request, obstacle) }),
  }
end
