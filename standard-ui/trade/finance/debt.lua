-- One debt. The settlement's own can be repaid or worked off, and a household's is its own affair.
local addon = require("steading.addon")
local crew = require("carts.crew")
local kit = require("standard.kit")
local ui = require("steading.ui")
local villagers = require("standard.towns.company.villagers")

-- Debt id -> whom the player has named to work it off.
local labourers = addon.state("labourers", {})

local function repay_button(debt, treasury)
  -- With an empty treasury it asks for the whole debt, so that the refusal says why not.
  local coins = treasury > 0 and math.min(debt.owed, treasury) or debt.owed
  return kit.command_button({
    subject = "debts",
    verb = "repay",
    arguments = { debt = debt.id, coins = coins },
    text = addon.t("debt.repay", { coins = coins }),
    tooltip = addon.t(coins < debt.owed and "debt.repay.part" or "debt.repay.whole"),
    icon = "coin",
  })
end

local function working_off(debt, company)
  return {
    kit.person_picker({
      label = addon.t("debt.labourer"),
      value = company.person,
      people = villagers.list(),
      width = 180,
      on_change = function(id) labourers[debt.id] = id end,
    }),
    kit.command_button({
      subject = "debts",
      verb = "work_off",
      arguments = { debt = debt.id, person = company.person },
      text = addon.t("debt.work_off"),
      tooltip = addon.t("debt.work_off.tooltip"),
      icon = "hammer",
      on_done = function() labourers[debt.id] = nil end,
    }),
  }
end

local function settling(debt, home)
  local company = crew.company({ person = labourers[debt.id], companions = {} })
  return {
    ui.row({
      gap = 6,
      company and working_off(debt, company),
      ui.row({ grow = 1 }),
      repay_button(debt, home.treasury),
    }),
    company and kit.breaks_off({ company.person }),
  }
end

local function term(debt)
  if not debt.due then return kit.note("clock", addon.t("debt.unpressed")) end
  if debt.overdue then return kit.note("alert", addon.t("debt.overdue", { when = debt.due }), "bad") end
  return kit.note("clock", addon.t("debt.due", { when = debt.due }))
end

---@param debt steading.Debt
---@param home steading.Market
---@return steading.Widget
return function(debt, home)
  local owes = addon.t("debt.owes", { coins = debt.owed })
  local creditor = kit.note("person", addon.t("debt.creditor", { name = debt.creditor_name }))
  return ui.panel({
    key = debt.id,
    style = "inset",
    padding = 6,
    gap = 4,
    ui.row({
      gap = 6,
      kit.linked_text(
        { { text = debt.debtor_name, id = debt.debtor }, { text = owes } },
        { style = "strong", grow = 1 }
      ),
      debt.event and kit.why_link(debt.event),
    }),
    ui.row({ gap = 10, wrap = true, kit.note("scales", debt.kind_name), creditor, term(debt) }),
    #debt.workers > 0 and ui.row({ gap = 6, kit.note("hammer", addon.t("debt.workers")), kit.links(debt.workers) }),
    debt.debtor == home.id and settling(debt, home),
  })
end
