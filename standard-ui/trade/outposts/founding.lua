-- Founding an outpost: its site, its name, its settlers and what they start with.
local addon = require("steading.addon")
local cargo = require("carts.cargo")
local check = require("steading.check")
local crew = require("carts.crew")
local kit = require("standard.kit")
local partings = require("outposts.partings")
local query = require("steading.query")
local site = require("outposts.site")
local ui = require("steading.ui")

---@type { name: string, crew: trade.Crew, bring: trade.Amounts }
local chosen = addon.state("outpost", { name = "", crew = { companions = {} }, bring = {} })

-- Children cannot be left with nobody, so those of the settlers' households may come too.
local function children_of(company)
  local children, is_counted = {}, {}
  for _, settler in ipairs({ company.person, table.unpack(company.companions) }) do
    local household = query.people.get({ id = settler }).household
    local members = is_counted[household] and {} or query.households.get({ id = household }).members
    is_counted[household] = true
    for _, id in ipairs(members) do
      local member = assert(query.people.get({ id = id }))
      if kit.is_child(member) then table.insert(children, member) end
    end
  end
  return children
end

local function name_field()
  return ui.input({
    label = addon.t("founding.name"),
    placeholder = addon.t("founding.name.placeholder"),
    value = chosen.name,
    padding_y = 2,
    on_change = function(name) chosen.name = name end,
  })
end

local function see_them_off()
  chosen.name, chosen.crew, chosen.bring = "", { companions = {} }, {}
  site.forget()
  kit.open_window("caravans", query.caravans.list({ descending = true, limit = 1 }).items[1].id)
end

local function ending(company)
  local tile = site.chosen()
  if not tile then return kit.note("pin", addon.t("founding.no_site")) end
  local bring, obstacle = cargo.loaded(chosen.bring)
  local request = {
    person = company.person,
    companions = company.companions,
    x = tile.x,
    y = tile.y,
    name = chosen.name,
    bring = bring,
  }
  local _, rejection = check.outposts.found(request)
  return ui.row({
    key = "ending",
    gap = 8,
    ui.column({ grow = 1, rejection and kit.note("alert", rejection.message, "warning") }),
    kit.command_button({
      subject = "outposts",
      verb = "found",
      arguments = request,
      obstacle = obstacle,
      text = addon.t("founding.send"),
      tooltip = addon.t("founding.send.tooltip"),
      icon = "flag",
      style = "primary",
      on_done = see_them_off,
    }),
  })
end

---@return steading.Children
return function()
  local company = crew.company(chosen.crew)
  if not company then return kit.empty(addon.t("crew.nobody")) end
  local stock, capacity = kit.all(query.markets.prices), query.markets.terms({}).cart_mass
  return {
    ui.text({ text = addon.t("founding"), style = "heading" }),
    ui.row({
      key = "founding",
      gap = 10,
      align = "start",
      site.chooser(),
      ui.column({
        grow = 1,
        gap = 10,
        kit.section(addon.t("founding.name"), name_field()),
        kit.section(addon.t("founding.settlers"), crew.picker(chosen.crew, company, children_of(company))),
        partings({ company.person, table.unpack(company.companions) }),
        cargo.editor({ name = "bring", amounts = chosen.bring, stock = stock, capacity = capacity }),
        ending(company),
      }),
    }),
  }
end
