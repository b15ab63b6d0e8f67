-- Choosing who goes. Whom you send matters, so the speaker's gifts and traits are in plain sight.
local addon = require("steading.addon")
local chosen = require("company.chosen")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local villagers = require("company.villagers")

local function option_of(villager)
  local traits = table.concat(kit.map(villager.traits, function(trait) return trait.name end), ", ")
  local facts = { name = villager.name, charisma = villager.charisma, traits = traits, count = #villager.traits }
  return { id = villager.id, name = villager.name, text = addon.t("company.option", facts) }
end

local function speaker_choice(company, speaker, purpose)
  local options = kit.map(villagers.list(), function(other) return other.id ~= speaker.id and option_of(other) end)
  table.insert(options, 1, speaker)
  return kit.person_picker({
    label = addon.t("company.speaker"),
    tooltip = addon.t("company.speaker.tooltip"),
    value = speaker.id,
    people = options,
    purpose = purpose,
    on_change = function(id) chosen.set(id, company.companions) end,
  })
end

local function qualities(speaker)
  local stats = kit.map(
    speaker.stats,
    function(stat) return addon.t("company.stat", { name = stat.name, value = stat.value }) end
  )
  return ui.row({
    gap = 8,
    wrap = true,
    kit.note("talk", addon.t("company.charisma", { value = speaker.charisma }), "ink", table.concat(stats, "\n")),
    kit.map(speaker.traits, function(trait) return kit.note("star", trait.name, "accent", trait.description) end),
  })
end

local function companion_button(id)
  local label = addon.t("company.drop", { name = query.things.get({ id = id }).name })
  return ui.button({
    key = id,
    style = "quiet",
    padding_x = 1,
    padding_y = 1,
    label = label,
    tooltip = label,
    on_click = function() chosen.drop(id) end,
    ui.portrait({ person = id, size = 26 }),
  })
end

local function companion_choice(company, purpose)
  local is_going = { [company.person] = true }
  for _, id in ipairs(company.companions) do
    is_going[id] = true
  end
  local options = kit.map(villagers.list(), function(other) return not is_going[other.id] and option_of(other) end)
  return ui.row({
    grow = 1,
    min_width = 160,
    kit.person_picker({
      label = addon.t("company.add"),
      tooltip = addon.t("company.add.tooltip"),
      people = options,
      purpose = purpose,
      on_change = function(id) chosen.set(company.person, { id, table.unpack(company.companions) }) end,
    }),
  })
end

local function errand(id)
  local orders = query.people.orders({ id = id })
  local order = orders and orders.order
  if not order then return nil end
  return kit.note(
    "flag",
    addon.t("company.errand", { order = order.text, state = order.reason or order.state_name }),
    "good"
  )
end

---@param company towns.Company?
---@param purpose standard.kit.Purpose
---@return steading.Widget
return function(company, purpose)
  if not company then return kit.empty(addon.t("company.nobody")) end
  local speaker = villagers.get(company.person)
  return kit.section(addon.t("company"), {
    ui.row({
      gap = 8,
      align = "start",
      ui.portrait({ person = speaker.id, size = 60 }),
      ui.column({
        grow = 1,
        gap = 4,
        ui.row({ speaker_choice(company, speaker, purpose) }),
        qualities(speaker),
        ui.row({
          gap = 2,
          wrap = true,
          kit.map(company.companions, companion_button),
          companion_choice(company, purpose),
        }),
        errand(speaker.id),
        kit.breaks_off({ company.person, table.unpack(company.companions) }, purpose),
      }),
    }),
  })
end
