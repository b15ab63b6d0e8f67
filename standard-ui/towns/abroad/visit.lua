-- Sending people to a town with goods to sell, and calling them home.
local addon = require("steading.addon")
local amount_choice = require("amount")
local check = require("steading.check")
local chosen = require("company.chosen")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local UNCHOSEN = ""
-- More than anyone can carry of one good.
local LARGEST_LOAD = 200

-- Good id -> how many to bring.
local loads = {}

local visit = {}

local function journey(town, company, bring)
  return { town = town.id, person = company.person, companions = company.companions, bring = bring }
end

-- At what its shop would give this speaker today.
local function saleable(town, company)
  local shop = query.shops.get({ town = town.id, person = company.person })
  return kit.map(
    shop and shop.wants or {},
    function(offer)
      return { id = offer.good, name = offer.name, icon = offer.icon, stored = offer.amount, price = offer.price }
    end
  )
end

-- A bill is made up in hundredths, and the shop keeps the odd part of a coin.
local function fetches(good, amount) return amount * math.floor(good.price * 100 + 0.5) // 100 end

local function load_row(good, town, company)
  local amount = loads[good.id]
  local function can_bring(count)
    if count == 0 then return true end
    return check.towns.visit(journey(town, company, { [good.id] = count }))
  end
  return ui.row({
    key = good.id,
    gap = 8,
    ui.icon({ name = good.icon, size = 20, color = "accent" }),
    ui.text({ text = good.name, grow = 1, lines = 1 }),
    ui.text({ text = addon.t("visit.fetches", { coins = fetches(good, amount) }), style = "small" }),
    amount_choice({
      name = good.name,
      value = amount,
      least = 0,
      most = math.min(good.stored, LARGEST_LOAD),
      allows = can_bring,
      on_change = function(count) loads[good.id] = count > 0 and count or nil end,
    }),
  })
end

local function good_choice(goods)
  local options = kit.map(goods, function(good)
    local text = addon.t("visit.good", { name = good.name, stored = good.stored, price = good.price })
    return not loads[good.id] and { value = good.id, text = text }
  end)
  table.insert(options, 1, { value = UNCHOSEN, text = addon.t("visit.bring") })
  return ui.select({
    key = "among " .. #options,
    label = addon.t("visit.bring"),
    tooltip = addon.t(#options > 1 and "visit.bring.tooltip" or "visit.bring.nothing"),
    disabled = #options == 1,
    value = UNCHOSEN,
    options = options,
    grow = 1,
    padding_y = 3,
    on_change = function(id)
      if id ~= UNCHOSEN then loads[id] = 1 end
    end,
  })
end

local function visit_button(town, company, goods)
  local bring = {}
  for _, good in ipairs(goods) do
    bring[good.id] = loads[good.id]
  end
  return kit.command_button({
    subject = "towns",
    verb = "visit",
    arguments = journey(town, company, bring),
    style = "primary",
    icon = "road",
    text = addon.t("visit"),
    tooltip = addon.t("visit.tooltip", { town = town.name }),
    on_done = function()
      chosen.sent(company)
      loads = {}
    end,
  })
end

-- What keeps the speaker from the road disables every button on the page, so it is said in plain sight.
-- Failing that, the risk of the road is.
local function hindrance(town, company)
  -- The picker has said why someone cannot go anywhere.
  if not check.control.take({ people = { company.person, table.unpack(company.companions) } }) then return nil end
  local _, rejection = check.towns.visit(journey(town, company))
  if rejection then return kit.note("alert", rejection.message, "warning") end
  local travellers = { company.person, table.unpack(company.companions) }
  return kit.peril(query.risks.journey({ people = travellers, to = town.id }), true)
end

-- A caravan that is passing through, or someone who is working off a debt, is not called away with the rest.
local function home_button(town)
  local free = kit.free_among(town.visitors, { town = town.id })
  local people = #free > 0 and free or town.visitors
  local visitors = { person = people[1], companions = { table.unpack(people, 2) } }
  local tooltip = addon.t("come_home.tooltip", { town = town.name, count = #people })
  return kit.command_button({
    subject = "towns",
    verb = "visit",
    arguments = journey(query.settlements.list({ limit = 1 }).items[1], visitors),
    icon = "home",
    text = addon.t("come_home"),
    tooltip = kit.with_warnings(tooltip, people, { town = town.id }),
  })
end

---Why they cannot set out to talk: only a visit fetches the goods that have been chosen.
---@param town steading.Town
---@param company towns.Company
---@return string?
function visit.obstacle_to_talk(town, company)
  if not next(loads) then return nil end
  for _, visitor in ipairs(town.visitors) do
    if visitor == company.person then return nil end
  end
  for _, good in ipairs(saleable(town, company)) do
    if loads[good.id] then return addon.t("visit.first") end
  end
end

---The goods to bring, and the buttons that send people there and home.
---@param town steading.Town
---@param company towns.Company
---@return steading.Widget
function visit.planner(town, company)
  local goods = saleable(town, company)
  return ui.column({
    gap = 4,
    kit.map(goods, function(good) return loads[good.id] and load_row(good, town, company) end),
    ui.row({
      gap = 6,
      good_choice(goods),
      visit_button(town, company, goods),
      #town.visitors > 0 and home_button(town),
    }),
    #town.visitors == 0 and hindrance(town, company),
  })
end

return visit
