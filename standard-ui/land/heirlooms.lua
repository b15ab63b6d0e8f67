-- Masterworks, and giving or selling an heirloom.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- `giving` names the one heirloom whose list is open. Asking after every resident is too dear to do for each.
local state = addon.state("heirlooms", {})

local heirlooms = {}

local function recipients(one)
  local function gift(person) return { person = one.person, heirloom = one.heirloom, recipient = person } end
  local options = kit.map(
    kit.all(query.people.list, {}),
    function(person) return check.heirlooms.give(gift(person.id)) and { value = person.id, text = person.name } end
  )
  if #options == 0 then return ui.text({ text = addon.t("give.nobody"), style = "small" }) end
  table.insert(options, 1, { value = 0, text = addon.t("give") })
  return ui.select({
    label = addon.t("give"),
    tooltip = addon.t("give.tooltip"),
    value = 0,
    options = options,
    on_change = function(person)
      state.giving = nil
      if person ~= 0 then command.heirlooms.give(gift(person)) end
    end,
  })
end

local function giving(one)
  local name = one.person .. " " .. one.heirloom
  if state.giving == name then return recipients(one) end
  return ui.button({
    text = addon.t("give_away"),
    tooltip = addon.t("give.tooltip"),
    on_click = function() state.giving = name end,
  })
end

local function selling(one)
  local result = check.pedlars.sell_heirloom(one)
  return result
    and kit.command_button({
      subject = "pedlars",
      verb = "sell_heirloom",
      arguments = one,
      text = addon.t("sell_heirloom", result),
      tooltip = addon.t("sell_heirloom.tooltip"),
    })
end

---The view of what can be done with one.
---@param props { holder: integer, heirloom: string }
function heirlooms.actions(props)
  local holder = query.people.get({ id = props.holder })
  if not holder or not kit.is_players(holder) then return nil end
  local one = { person = props.holder, heirloom = props.heirloom }
  return ui.row({ gap = 6, wrap = true, giving(one), selling(one) })
end

local function entry(heirloom)
  return ui.column({
    key = heirloom.kind_id,
    gap = 2,
    ui.row({
      gap = 6,
      ui.icon({ name = heirloom.icon, size = 20, color = "accent" }),
      ui.text({ text = heirloom.name, style = "strong" }),
      kit.link(heirloom.holder),
      ui.text({ text = addon.t("worth", heirloom), style = "small" }),
    }),
    kit.map(heirloom.history, function(line) return kit.linked_text(line.parts, { style = "small" }) end),
    heirlooms.actions({ holder = heirloom.holder, heirloom = heirloom.kind_id }),
  })
end

---The village's masterworks, under a caption.
---@return steading.Children
function heirlooms.section()
  local entries = kit.map(kit.all(query.heirlooms.list, {}), function(each) return each.good_id and entry(each) end)
  return kit.section(addon.t("masterworks"), #entries > 0 and entries or ui.text(addon.t("masterworks.none")))
end

return heirlooms
