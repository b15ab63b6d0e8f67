-- The towns, beside the page of one: what it is like, who is who there, and how to send someone.
local about = require("abroad.about")
local addon = require("steading.addon")
local esteem = require("esteem")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function entry(town, open)
  return kit.index_entry({
    id = town.id,
    icon = "village",
    color = esteem.color(town),
    name = town.name,
    label = addon.t("turn_to", { name = town.name }),
    detail = ui.text({
      text = addon.t("town.brief", { hours = town.hours_away, band = town.band_name }),
      style = "small",
    }),
    is_open = town == open,
    on_click = function() kit.open_window("towns", town.id) end,
  })
end

local function heading(town)
  return kit.place_heading(town, {
    detail = addon.t("town.size", { size = town.size, count = town.population }),
    show_label = addon.t("show_on_map"),
  })
end

local function page(town)
  return {
    heading(town),
    ui.text({ text = town.description, style = "quote" }),
    about.facts(town),
    ui.slot({ name = "towns.town_page", props = { town = town.id }, gap = 10 }),
  }
end

return function()
  local towns = query.towns.list({}).items
  if #towns == 0 then return kit.empty(addon.t("towns.none")) end
  local open = kit.subject_among("towns", towns)
  return kit.spread(kit.map(towns, function(town) return entry(town, open) end), open.id, page(open))
end
