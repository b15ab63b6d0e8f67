-- What a resident wears. A slot opens to show what could be given, reserved or taken away.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local opened = addon.state("gear", { slot = false })

local function order_button(verb, arguments, text, label)
  return kit.command_button({ subject = "people", verb = verb, arguments = arguments, text = text, label = label })
end

local function wearer_chooser(person, choice)
  local options = { { value = 0, text = addon.t("gear.take_from") } }
  for _, wearer in ipairs(choice.wearers) do
    options[#options + 1] = { value = wearer.id, text = wearer.name }
  end
  local function take_from(wearer)
    if wearer ~= 0 then command.people.give_gear({ person = person, good = choice.good, from = wearer }) end
  end
  return ui.select({
    label = addon.t("gear.take_from.label", choice),
    value = 0,
    options = options,
    on_change = take_from,
  })
end

local function choice_row(person, slot, choice)
  local is_reserved = slot.order_id == "reserved" and slot.ordered_id == choice.good
  local is_worn = slot.worn and slot.worn.good == choice.good
  local reserving = { person = person, slot = slot.id, good = not is_reserved and choice.good or nil }
  return ui.column({
    key = choice.good,
    gap = 2,
    ui.row({
      gap = 4,
      ui.text({ text = addon.t("gear.choice", choice), style = "small", grow = 1 }),
      order_button(
        "give_gear",
        { person = person, good = choice.good },
        addon.t("gear.give"),
        addon.t("gear.give.label", choice)
      ),
      ui.button({
        icon = "pin",
        style = "quiet",
        padding_x = 4,
        padding_y = 4,
        selected = is_reserved,
        label = addon.t("gear.reserve.label", choice),
        tooltip = addon.t("gear.reserve"),
        on_click = function() command.people.reserve_gear(reserving) end,
      }),
    }),
    #choice.wearers > 0 and not is_worn and wearer_chooser(person, choice),
  })
end

local function choices(person, slot)
  local which = { person = person, slot = slot.id }
  return ui.panel({
    style = "inset",
    padding = 6,
    gap = 4,
    kit.map(slot.choices, function(choice) return choice_row(person, slot, choice) end),
    ui.row({
      gap = 4,
      wrap = true,
      slot.worn and order_button("take_gear", which, addon.t("gear.take")),
      slot.order_id ~= "free" and order_button("reserve_gear", which, addon.t("gear.free")),
    }),
  })
end

local function order_note(slot)
  local ordered = slot.ordered_id and query.catalog.get({ kind = "goods", id = slot.ordered_id })
  local text = slot.order_id ~= "free"
    and addon.t("gear.order." .. slot.order_id, { name = ordered and ordered.name or "" })
  return text and ui.text({ text = text, style = "small", color = "accent" })
end

local function slot_row(person, slot)
  local is_open = opened.slot == slot.id
  local worn = slot.worn and addon.t("gear.worn", { name = slot.worn.name, days = math.ceil(slot.worn.days_left) })
  return {
    ui.button({
      key = slot.id,
      style = "quiet",
      padding_x = 2,
      padding_y = 1,
      gap = 6,
      selected = is_open,
      label = addon.t("gear.slot", slot),
      tooltip = addon.t("gear.slot.meaning"),
      on_click = function() opened.slot = not is_open and slot.id end,
      ui.text({ text = slot.name, style = "strong", width = 64, lines = 1 }),
      ui.text({ text = worn or addon.t("gear.nothing"), style = "small", grow = 1, lines = 1 }),
      ui.icon({ name = is_open and "up" or "down", size = 14 }),
    }),
    order_note(slot),
    is_open and choices(person, slot),
  }
end

---@param props { person: integer }
return function(props)
  local gear = query.people.gear({ id = props.person })
  return gear and ui.column({ gap = 2, kit.map(gear.slots, function(slot) return slot_row(props.person, slot) end) })
end
