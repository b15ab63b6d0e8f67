-- Where the water comes from, how safe it is, and how high the river stands.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local COLORS = { clean = "good", doubtful = "warning", foul = "bad" }
local MOST_LOW_LYING = 12

local water = {}

local function verdict(drawn)
  return ui.text({ text = addon.t("water.verdict", drawn), color = COLORS[drawn.quality_id], grow = 1 })
end

local function reasons(place)
  return kit.map(
    place.reasons,
    function(reason) return ui.text({ text = addon.t("water.reason", reason), style = "small" }) end
  )
end

local function place_card(place)
  return ui.panel({
    key = place.id,
    style = "inset",
    padding = 6,
    gap = 2,
    ui.row({
      gap = 8,
      kit.linked_text({ { text = place.name, id = place.id } }, { grow = 1, lines = 1 }),
      ui.text({ text = addon.t("water.place", place), style = "small" }),
    }),
    ui.row({ verdict(place) }),
    reasons(place),
  })
end

local function boiling_switch(supply)
  local percent = math.floor(100 * (1 - supply.boiled_foulness) + 0.5)
  return ui.column({
    gap = 2,
    ui.checkbox({
      label = addon.t("water.boil"),
      tooltip = addon.t("water.boil.tooltip"),
      value = supply.is_boiling,
      on_change = function(value) command.water.set_boiling({ boiling = value }) end,
    }),
    ui.text({ text = addon.t("water.boil.cost", { fuel = supply.fuel_per_day, percent = percent }), style = "small" }),
    supply.boils_until and ui.text({ text = addon.t("water.boil.for_now"), style = "small" }),
  })
end

local function river_state(river)
  local tiles = math.floor(math.abs(river.rise) + 0.5)
  local height = river.rise > 0 and "high" or river.rise < 0 and "low" or "usual"
  local trend = river.heading_to > river.rise and "rising" or river.heading_to < river.rise and "falling" or "steady"
  return ui.text(addon.t("river." .. height, { tiles = tiles, trend = trend }))
end

local function low_lying_row(building, rank)
  return rank <= MOST_LOW_LYING
    and ui.row({
      key = building.id,
      gap = 8,
      kit.linked_text({ { text = building.name, id = building.id } }, { grow = 1, lines = 1 }),
      ui.text({
        text = addon.t(building.is_flooded and "river.flooded" or "river.distance", building),
        style = "small",
        color = building.is_flooded and "bad" or nil,
      }),
    })
end

---The view of the ledger's tab.
function water.tab()
  local supply, river = assert(query.water.get({})), assert(query.river.get({}))
  if #supply.places == 0 then return kit.empty(addon.t("water.none")) end
  local more = #river.low_lying - MOST_LOW_LYING
  return {
    boiling_switch(supply),
    kit.map(supply.places, place_card),
    kit.section(addon.t("river"), {
      river_state(river),
      kit.map(river.low_lying, low_lying_row),
      more > 0 and ui.text({ text = addon.t("river.more", { count = more }), style = "small" }),
    }),
  }
end

---@param person integer
---@return steading.Widget?
function water.of_person(person)
  local drunk = query.water.drunk_by({ id = person })
  if not drunk then return nil end
  local text = addon.t(drunk.is_boiled and "water.drunk.boiled" or "water.drunk", drunk)
  return kit.fact("water", addon.t("water.verdict", drunk), {
    ui.text({ text = text, color = drunk.quality_id == "foul" and "bad" or nil }),
    drunk.place and kit.link(drunk.place, { style = "small" }),
  })
end

---The view for a well's inspector.
---@param props { building: integer }
function water.of_building(props)
  local building = query.buildings.get({ id = props.building })
  local supply = building and query.water.get({ settlement = building.settlement })
  for _, place in ipairs(supply and supply.places or {}) do
    if place.id == props.building then
      return { kit.fact("water", addon.t("water.quality"), verdict(place)), reasons(place) }
    end
  end
end

return water
