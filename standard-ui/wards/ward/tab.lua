-- The wards of one town, beside the page of one of them.
local addon = require("steading.addon")
local choice = require("choice")
local detail = require("ward.detail")
local kit = require("standard.kit")
local measures = require("ward.measures")
local query = require("steading.query")
local ties = require("ward.ties")
local ui = require("steading.ui")

-- In pixels: what the index leaves of the window.
local COMPACT_PAGE, ROOMY_PAGE = 444, 578
local METERS_ACROSS = 3

local function entry(ward, open)
  local measure = measures.of(ward, choice.measure())
  return kit.index_entry({
    id = ward.id,
    icon = "home",
    color = measures.band(measure).color,
    name = ward.name,
    label = addon.t("turn_to", { name = ward.name }),
    detail = ui.row({ gap = 4, ui.text({ text = measure.name, style = "small" }), measures.reading(measure) }),
    is_open = ward == open,
    on_click = function() kit.open_window("by_ward", ward.id) end,
  })
end

local function heading(ward)
  return kit.place_heading(ward, {
    detail = addon.t("ward.people", { population = ward.population }),
    show_label = addon.t("ward.look", { name = ward.name }),
  })
end

local function page(ward)
  local width = kit.is_compact() and COMPACT_PAGE or ROOMY_PAGE
  local function meter(measure)
    return measures.button(measure, {
      width = width // METERS_ACROSS,
      selected = measure.measure == choice.measure(),
      on_click = function() choice.set_measure(measure.measure) end,
    })
  end
  return {
    ui.column({ heading(ward), ward.description ~= "" and ui.text({ text = ward.description, style = "quote" }) }),
    ui.row({ wrap = true, kit.map(ward.measures, meter) }),
    detail(ward, measures.of(ward, choice.measure()), width),
    ties.notices(ward),
    ties.control(ward),
    ties.links(ward),
  }
end

return function()
  local town = choice.town()
  if not town then return kit.empty(addon.t("no_towns")) end
  local wards = query.wards.list({ settlement = town.id }).items
  if #wards == 0 then return { choice.town_picker(), kit.empty(addon.t("wards.none", town)) } end
  local open = kit.subject_among("by_ward", wards)
  local index = { choice.town_picker(), kit.map(wards, function(ward) return entry(ward, open) end) }
  return kit.spread(index, open.id, page(open))
end
