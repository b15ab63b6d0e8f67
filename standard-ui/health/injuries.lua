-- Someone's wounds as they heal, and the marks that they bear for life.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function remarks(words)
  return #words > 0 and ui.text({ text = table.concat(words, addon.t("separator")), style = "small" })
end

local function effects_of(injury)
  return remarks(kit.map(injury.effects, function(effect) return addon.t("effect", effect) end))
end

local function outlook_of(wound)
  local care = wound.is_dosed and "dosed" or wound.is_dressed and "dressed" or "undressed"
  local words = { addon.t("wound." .. care) }
  if wound.has_festered then table.insert(words, addon.t("wound.festered")) end
  if wound.fester_chance > 0 then
    table.insert(words, addon.t("wound.may_fester", { chance = wound.fester_chance }))
  end
  if wound.mark_chance > 0 then table.insert(words, addon.t("wound.may_mark", { chance = wound.mark_chance })) end
  return remarks(words)
end

local function row(injury, children)
  return ui.row({
    key = injury.kind_id .. " " .. injury.part_id,
    gap = 4,
    align = "start",
    ui.column({ grow = 1, gap = 2, children, effects_of(injury) }),
    kit.why_link(injury.event),
  })
end

local function wound_row(wound)
  return row(wound, {
    kit.meter({
      name = wound.name,
      icon = wound.icon,
      value = wound.healed,
      reading = addon.t("wound.days", { days = wound.days_left }),
      color = wound.has_festered and "bad" or "good",
      tooltip = addon.t("wound.tooltip"),
    }),
    outlook_of(wound),
  })
end

local function mark_row(mark) return row(mark, kit.fact(mark.icon, mark.description, ui.text(mark.name))) end

---@param props { person: integer }
return function(props)
  local health = query.people.health({ id = props.person })
  if not health then return nil end
  return {
    #health.wounds > 0 and kit.section(addon.t("wounds"), kit.map(health.wounds, wound_row)),
    #health.marks > 0 and kit.section(addon.t("marks"), kit.map(health.marks, mark_row)),
  }
end
