-- A counting house: how sound it is, and the settlement's dealings with it.
local addon = require("steading.addon")
local event_line = require("event_line")
local figures = require("figures")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local STATES = {
  open = { icon = "check", color = "good" },
  run = { icon = "alert", color = "bad" },
  failed = { icon = "ban", color = "bad" },
}
local DEALINGS = { "deposit", "withdraw", "borrow" }
local FIRST_SUM = 10

-- Bank id -> what the player has typed.
local sums = addon.state("sums", {})

local bank = {}

---Whether it is open, in words.
---@param house steading.Bank
---@return steading.Widget
function bank.state(house)
  local look = STATES[house.state]
  return kit.note(look.icon, addon.t("bank." .. house.state), look.color)
end

---How much of what it owes is in its vault.
---@param house steading.Bank
---@return steading.Widget
function bank.reserves(house)
  return kit.meter({
    name = addon.t("bank.reserves"),
    value = math.min(house.reserves / math.max(house.deposits, 1), 1),
    reading = addon.t("bank.reserves.reading", { reserves = house.reserves, deposits = house.deposits }),
    color = "good",
    tooltip = addon.t("bank.reserves.tooltip", { loans = house.loans }),
  })
end

---How near its depositors are to a run.
---@param house steading.Bank
---@return steading.Widget
function bank.unease(house)
  local nearness = math.min(house.alarm / query.markets.terms({}).run_at, 1)
  return kit.meter({
    name = addon.t("bank.unease"),
    value = nearness,
    reading = addon.t("bank.unease.reading", { thirds = math.floor(nearness * 3) }),
    color = "bad",
    tooltip = addon.t("bank.unease.tooltip"),
  })
end

local function dealing_button(house, verb, typed)
  local coins, problem = figures.amount(typed)
  local text, label = addon.t("bank." .. verb), addon.t("bank." .. verb .. ".label", { name = house.name })
  if not coins or coins == 0 then
    local tooltip = problem or addon.t("bank.no_sum")
    return ui.button({ text = text, label = label, tooltip = tooltip, disabled = true, padding_x = 8, padding_y = 3 })
  end
  return kit.command_button({
    subject = "banks",
    verb = verb,
    arguments = { bank = house.id, person = house.agent, coins = coins },
    text = text,
    label = label,
    tooltip = addon.t("bank." .. verb .. ".tooltip"),
  })
end

local function counter(house)
  if not house.agent then return kit.note("signpost", house.refusal, nil, addon.t("bank.agent.tooltip")) end
  local typed = sums[house.id] or FIRST_SUM
  local function set(other) sums[house.id] = other end
  local agent = addon.t("bank.agent", { name = query.things.get({ id = house.agent }).name })
  local controls = ui.row({
    gap = 6,
    ui.portrait({ person = house.agent, size = 26 }),
    ui.text({ text = agent, grow = 1, lines = 1 }),
    figures.field(addon.t("bank.sum", { name = house.name }), typed, set),
    kit.map(DEALINGS, function(verb) return dealing_button(house, verb, typed) end),
  })
  return { controls, figures.complaint(typed) }
end

---All there is to say of it, over the buttons that deal with it.
---@param house steading.Bank
---@return steading.Widget
function bank.card(house)
  local account = addon.t("bank.account", { coins = house.account, interest = house.deposit_interest })
  local credit = addon.t("bank.credit", { coins = house.credit, interest = house.loan_interest })
  return ui.panel({
    key = house.id,
    style = "inset",
    padding = 6,
    gap = 6,
    ui.row({
      gap = 6,
      kit.linked_text({ { text = house.name, id = house.building } }, { style = "strong", grow = 1 }),
      bank.state(house),
    }),
    ui.row({
      gap = 16,
      ui.column({ grow = 1, gap = 4, bank.reserves(house), kit.note("coin", account, "ink") }),
      ui.column({ grow = 1, gap = 4, bank.unease(house), kit.note("scales", credit, "ink") }),
    }),
    event_line(house.event),
    counter(house),
  })
end

return bank
