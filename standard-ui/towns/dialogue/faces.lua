-- The two who are talking: who they are, and what the other thinks of the villager.
local addon = require("steading.addon")
local disposition = require("disposition")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local villagers = require("company.villagers")

local function portrait(id) return ui.portrait({ person = id, size = kit.is_compact() and 64 or 88 }) end

local function other_side(talk)
  local other = assert(query.people.get({ id = talk.other }))
  local regard = query.people.disposition({ id = talk.other, toward = talk.speaker })
  local role, faction = regard and regard.role or other.profession, regard and regard.faction
  return ui.column({
    grow = 3,
    gap = 1,
    ui.text({ text = other.name, style = "heading", lines = 2, tooltip = regard and regard.description }),
    ui.text({
      text = faction and addon.t("role_in", { role = role, faction = faction }) or role,
      style = "small",
      lines = 2,
    }),
    regard and disposition.badge(regard),
  })
end

local function own_side(talk)
  local speaker = villagers.get(talk.speaker)
  local names = kit.map(speaker.traits, function(trait) return trait.name end)
  local meanings = kit.map(
    speaker.traits,
    function(trait) return addon.t("trait", { name = trait.name, text = trait.description }) end
  )
  return ui.column({
    grow = 2,
    gap = 1,
    tooltip = #meanings > 0 and table.concat(meanings, "\n"),
    ui.text({ text = speaker.name, style = "strong", align = "end", lines = 2 }),
    ui.text({ text = addon.t("company.charisma", { value = speaker.charisma }), style = "small", align = "end" }),
    ui.text({ text = table.concat(names, ", "), style = "small", align = "end", lines = 2 }),
  })
end

---@param talk steading.Conversation
---@return steading.Widget
return function(talk)
  return ui.panel({
    style = "wood",
    padding = 8,
    ui.row({ gap = 8, portrait(talk.other), other_side(talk), own_side(talk), portrait(talk.speaker) }),
  })
end
