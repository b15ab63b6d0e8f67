-- The warnings that stand over someone, what would help, and who nurses them.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function small(text, color) return ui.text({ text = text, style = "small", color = color }) end

local function factors_of(warning)
  local words = kit.map(warning.factors, function(factor) return addon.t("factor", factor) end)
  return #words > 0 and small(addon.t("factors", { factors = table.concat(words, addon.t("separator")) }))
end

-- The chance in a warning's own words is that of when it was given, so one that is worked out afresh goes without them.
local function headline(warning)
  if not warning.death_text then return warning.text end
  local facts = { chance = warning.death_text, hours = warning.hours_left }
  return addon.t(warning.hours_left and "danger." .. warning.topic_id or "danger.sinking", facts)
end

local function warning_panel(warning)
  return ui.panel({
    key = warning.id,
    style = "inset",
    padding = 6,
    gap = 3,
    ui.row({
      gap = 4,
      ui.text({ text = headline(warning), color = warning.death_text and "bad" or "warning", grow = 1 }),
      kit.why_link(warning.id),
    }),
    factors_of(warning),
    kit.map(warning.helps, function(help) return small(help.text, "warning") end),
  })
end

local function healer_button(person, ailment)
  local result, rejection = check.people.set_nurse({ person = person })
  if result and result.nurse == ailment.nurse then return nil end
  local healer = result and query.things.get({ id = result.nurse })
  return ui.button({
    icon = "medicine",
    text = addon.t("healer"),
    tooltip = rejection and rejection.message or addon.t("healer.tooltip", { name = healer and healer.name }),
    disabled = rejection ~= nil,
    on_click = function() command.people.set_nurse({ person = person }) end,
  })
end

---@param props { person: integer }
return function(props)
  local health = query.people.health({ id = props.person })
  if not health then return nil end
  local ailment = health.ailment
  return {
    kit.map(health.warnings, warning_panel),
    ailment and ailment.is_abed and healer_button(props.person, ailment) or nil,
  }
end
