-- A resident's profession and preferred trades, and what they think of them.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local NEXT = { usual = "preferred", preferred = "shunned", shunned = "usual" }
local ICONS = { usual = "right", preferred = "up", shunned = "down" }

local calling = {}

local function names_of(trades, taste)
  local names = {}
  for _, trade in ipairs(trades) do
    if trade.taste_id == taste then names[#names + 1] = trade.name end
  end
  local facts = { trades = table.concat(names, addon.t("comma")) }
  return #names > 0 and ui.text({ text = addon.t("taste." .. taste, facts), style = "small" })
end

local function profession_option(profession)
  return {
    value = profession.id,
    text = profession.minds and addon.t("profession.minded", profession) or profession.name,
  }
end

---The view for the top of their Work tab.
---@param props { person: integer }
function calling.profession(props)
  local found = query.people.calling({ id = props.person })
  if not found then return nil end
  return {
    ui.select({
      label = addon.t("profession"),
      tooltip = addon.t("profession.meaning"),
      value = found.profession_id,
      options = kit.map(found.professions, profession_option),
      on_change = function(id) command.people.set_profession({ person = props.person, profession = id }) end,
    }),
    ui.column({ names_of(found.trades, "likes"), names_of(found.trades, "dislikes") }),
    found.complaint and ui.text({ text = found.complaint, color = "warning" }),
  }
end

local function trade_of(props)
  local found = query.people.calling({ id = props.person })
  for _, trade in ipairs(found and found.trades or {}) do
    if trade.id == props.trade then return trade end
  end
end

---The button on a trade's row, which goes round the three preferences.
---@param props { person: integer, trade: string }
function calling.preference(props)
  local trade = trade_of(props)
  if not trade then return nil end
  local order = { person = props.person, trade = trade.id, preference = NEXT[trade.preference_id] }
  return ui.button({
    icon = ICONS[trade.preference_id],
    style = "quiet",
    padding_x = 2,
    padding_y = 1,
    selected = trade.preference_id ~= "usual",
    label = addon.t("preference", trade),
    tooltip = addon.t("preference." .. trade.preference_id),
    on_click = function() command.people.set_preference(order) end,
  })
end

return calling
