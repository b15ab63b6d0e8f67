-- The card of a selected ward. Each of its measures opens the page that says more.
local addon = require("steading.addon")
local choice = require("choice")
local kit = require("standard.kit")
local measures = require("ward.measures")
local overlay = require("overlay.switch")
local query = require("steading.query")
local ties = require("ward.ties")
local ui = require("steading.ui")

local function meter(ward, measure)
  local function read()
    choice.set_town(ward.town)
    choice.set_measure(measure.measure)
    kit.open_window("by_ward", ward.id)
  end
  return measures.button(measure, { on_click = read })
end

local function overlay_button(ward)
  return kit.icon_button({
    icon = "map",
    label = addon.t("overlay.toggle"),
    selected = overlay.is_on(),
    on_click = overlay.is_on() and overlay.hide or function() overlay.show(ward.town) end,
  })
end

---@param props { ward: integer }
return function(props)
  local ward = query.wards.get({ id = props.ward })
  if not ward then return nil end
  return kit.card({
    title = ward.name,
    icon = "village",
    actions = { overlay_button(ward), ui.slot({ name = "inspector.close" }) },
    ui.row({
      gap = 6,
      kit.linked_text({ { text = ward.town_name, id = ward.town } }, { grow = 1, lines = 1 }),
      ui.text({ text = addon.t("ward.people", { population = ward.population }), style = "label" }),
    }),
    ui.scroll({
      key = ward.id,
      gap = 8,
      ward.description ~= "" and ui.text({ text = ward.description, style = "quote" }),
      ties.notices(ward),
      ui.column({ kit.map(ward.measures, function(measure) return meter(ward, measure) end) }),
      ties.control(ward),
    }),
  })
end
