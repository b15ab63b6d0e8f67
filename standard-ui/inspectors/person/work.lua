-- What someone brings to work, and the player's orders for them.
local addon = require("steading.addon")
local assignment = require("person.assignment")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local modifiers = require("modifiers")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local HIGHEST_SKILL = 10
local NAME_WIDTH = 124

local function permission_box(person, trade)
  local order = { person = person, trade = trade.id, forbidden = not trade.forbidden }
  local _, rejection = check.work.forbid_trade(order)
  return ui.checkbox({
    label = addon.t("work.allow", { trade = trade.name }),
    text = trade.name,
    tooltip = rejection and rejection.message or addon.t(trade.forbidden and "work.forbidden" or "work.allowed"),
    width = NAME_WIDTH,
    value = not trade.forbidden,
    disabled = rejection ~= nil,
    on_change = function() command.work.forbid_trade(order) end,
  })
end

local function trade_row(person, trade, is_players)
  local facts = { skill = trade.skill, most = HIGHEST_SKILL, pace = words.percent(trade.pace) }
  return ui.row({
    key = trade.id,
    gap = 6,
    is_players and permission_box(person, trade) or ui.text({ text = trade.name, width = NAME_WIDTH, lines = 1 }),
    ui.row({
      grow = 1,
      gap = 6,
      tooltip = addon.t("work.skill.tooltip", facts),
      ui.progress({ value = trade.skill / HIGHEST_SKILL, grow = 1, color = "cool", label = trade.name }),
      ui.text({ text = math.floor(trade.skill), width = 18, align = "end" }),
      ui.text({ text = facts.pace, style = "small", width = 36, align = "end" }),
    }),
    is_players and ui.slot({ name = "person.trade", props = { person = person, trade = trade.id } }),
  })
end

local function gear_line(gear)
  local text = #gear > 0 and addon.t("work.gear.some", { gear = words.amounts(gear) }) or addon.t("work.gear.none")
  return kit.fact("tools", addon.t("work.gear"), ui.text({ text = text, grow = 1 }))
end

return function(props)
  local worker = query.people.work({ id = props.person })
  local person = query.people.get({ id = props.person })
  if not worker or not person then return kit.empty(addon.t("work.none")) end
  if kit.is_child(person) then
    return { kit.empty(addon.t("work.young")), worker.coins > 0 and words.coins(worker.coins, addon.t("work.coins")) }
  end
  local is_players = kit.is_players(person)
  local trades = kit.map(worker.trades, function(trade) return trade_row(props.person, trade, is_players) end)
  return {
    is_players and ui.slot({ name = "person.work", props = { person = props.person }, gap = 6 }),
    is_players and assignment(props.person, worker.assignment),
    gear_line(worker.gear),
    words.coins(worker.coins, addon.t("work.coins")),
    kit.section(addon.t("work.trades"), trades),
    ui.slot({ name = "person.handiwork", props = { person = props.person }, gap = 8 }),
    modifiers.section(props.person, "work_pace"),
  }
end
