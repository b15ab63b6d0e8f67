-- What people have lately eaten.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local EFFECTS = { "illness", "healing", "pace" }

local diet = {}

local function effects_of(level)
  local effects = kit.map(EFFECTS, function(effect)
    local percent = math.floor(100 * (level[effect] - 1) + 0.5)
    return percent ~= 0 and addon.t("diet." .. effect, { change = ("%+d"):format(percent) })
  end)
  return #effects > 0 and table.concat(effects, " ") or addon.t("diet.no_effect")
end

local function group_meter(group)
  return kit.meter({
    name = group.name,
    icon = group.icon,
    value = group.percent / 100,
    reading = addon.t("diet.group", group),
    color = group.stored > 0 and "good" or "muted",
  })
end

local function level_row(level)
  return ui.row({
    key = level.diet_id,
    gap = 8,
    align = "start",
    ui.column({
      grow = 1,
      ui.text(addon.t("diet.level", level)),
      ui.text({ text = effects_of(level), style = "small" }),
    }),
    ui.text({ text = addon.t("people", { count = level.people }), style = "strong" }),
  })
end

---The view of the ledger's tab.
function diet.tab()
  local summary = assert(query.diet.summary({}))
  if #summary.groups == 0 then return kit.empty(addon.t("diet.none")) end
  return {
    ui.text(addon.t("diet.variety", summary)),
    kit.section(addon.t("diet.levels"), kit.map(summary.diets, level_row)),
    kit.section(addon.t("diet.groups"), kit.map(summary.groups, group_meter)),
  }
end

local function share(group)
  return ui.row({
    key = group.group_id,
    gap = 2,
    label = addon.t("diet.share.tooltip", group),
    tooltip = addon.t("diet.share.tooltip", group),
    ui.icon({ name = group.icon, size = 16, color = "accent" }),
    ui.text({ text = addon.t("diet.share", group), style = "small" }),
  })
end

---@param person integer
---@return steading.Widget?
function diet.of_person(person)
  local eaten = query.diet.get({ id = person })
  if not eaten then return nil end
  local title = eaten.diet and eaten.diet.name or addon.t("diet")
  return ui.column({
    key = "diet",
    gap = 2,
    kit.fact("food", eaten.diet and effects_of(eaten.diet) or addon.t("diet.too_soon"), ui.text(title)),
    ui.row({ gap = 8, wrap = true, kit.map(eaten.groups, share) }),
  })
end

return diet
