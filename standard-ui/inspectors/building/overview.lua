-- How a building stands: what is wrong, what goes on in it, what it holds and who is there.
local addon = require("steading.addon")
local fields = require("field_lines")
local holdings = require("building.holdings")
local kit = require("standard.kit")
local modifiers = require("modifiers")
local query = require("steading.query")
local reputation = require("reputation")
local site = require("building.site")
local ui = require("steading.ui")
local words = require("words")

local WORN_BELOW, FAILING_BELOW = 0.7, 0.35

local function blaze(strength)
  return kit.meter({
    name = addon.t("overview.blaze"),
    icon = "fire",
    value = strength,
    reading = words.percent(strength),
    color = "bad",
    tooltip = addon.t("overview.blaze.tooltip"),
  })
end

local function repair_of(condition)
  if condition < FAILING_BELOW then return "failing", "bad" end
  if condition < WORN_BELOW then return "worn", "warning" end
  return "sound", "good"
end

local function condition_meter(condition)
  local repair, color = repair_of(condition)
  return kit.meter({
    name = addon.t("overview." .. repair),
    icon = "hammer",
    value = condition,
    reading = words.percent(condition),
    color = color,
    tooltip = addon.t("overview.condition.tooltip"),
  })
end

local function is_block(building) return #building.households > 0 and not building.household end

local function beds(building)
  local figures = { beds = building.beds, taken = building.beds_taken }
  return ui.text(addon.t(is_block(building) and "beds.taken" or "beds.count", figures))
end

local function household_row(id)
  local household = query.households.get({ id = id })
  if not household then return nil end
  return ui.row({
    key = id,
    gap = 6,
    kit.household_mark(household),
    kit.link(id, { lines = 1, grow = 1 }),
    ui.text({ text = addon.t("overview.members", { count = #household.members }), style = "small" }),
  })
end

local function households(building)
  local title = addon.t("overview.households", { count = #building.households })
  return kit.section(title, kit.map(building.households, household_row))
end

local function amenities(building)
  local fire = building.lit ~= nil and addon.t(building.lit and "overview.lit" or "overview.unlit")
  return {
    building.making and kit.fact("tools", addon.t("overview.making"), ui.text({ text = building.making, grow = 1 })),
    fire and kit.fact("campfire", addon.t("overview.fire"), ui.text(fire)),
    building.beds and kit.fact("sleep", addon.t("beds"), beds(building)),
    building.household and kit.fact("family", addon.t("overview.household"), kit.link(building.household)),
  }
end

local function is_coming_down(building)
  for _, id in ipairs(building.jobs) do
    if query.work.get({ id = id }).kind == "demolish" then return true end
  end
  return false
end

local function is_heap(building)
  local kind = query.catalog.get({ kind = "buildings", id = building.kind })
  return kind and kind.ground == "loose"
end

local function standing(building)
  local project = query.projects.get({ id = building.id })
  if project then return site(project) end
  if is_heap(building) then return nil end
  if building.finished then return { amenities(building), condition_meter(building.condition) } end
  local fate = is_coming_down(building) and "overview.coming_down" or "overview.abandoned"
  return { words.trouble(addon.t(fate)), condition_meter(building.condition) }
end

return function(props)
  local building = query.buildings.get({ id = props.building })
  if not building or building.stage == "gone" then return kit.empty(addon.t("overview.gone")) end
  local present = #building.present > 0 and kit.links(building.present)
  return {
    building.fire and blaze(building.fire),
    ui.slot({ name = "building.details", props = props, gap = 8 }),
    standing(building),
    fields("building", query.buildings.get, building.id),
    building.coins > 0 and words.coins(building.coins, addon.t("overview.coins")),
    holdings(building),
    is_block(building) and households(building),
    #building.animals > 0 and kit.section(addon.t("overview.animals"), kit.links(building.animals)),
    kit.section(
      addon.t("overview.present"),
      present or ui.text({ text = addon.t("overview.nobody"), style = "small" })
    ),
    modifiers.section(building.id),
    reputation(building.id),
  }
end
