-- The towns, beside the page of one: what it is like, who is who there, and how to send someone.
local about = require("abroad.about")
local addon = require("steading.addon")
local chosen = require("company.chosen")
local disposition = require("disposition")
local esteem = require("esteem")
local kit = require("standard.kit")
local picker = require("company.picker")
local query = require("steading.query")
local talking = require("company.talking")
local ui = require("steading.ui")
local visit = require("abroad.visit")
local widgets = require("widgets")
local windows = require("tabbed_windows")

local BADGE_WIDTH = 140

local function entry(town, open)
  return widgets.index_entry({
    id = town.id,
    icon = "village",
    color = esteem.color(town),
    name = town.name,
    detail = ui.text({
      text = addon.t("town.brief", { hours = town.hours_away, band = town.band_name }),
      style = "small",
    }),
    is_open = town == open,
    on_click = function() windows.open("towns", town.id) end,
  })
end

local function heading(town)
  local function show()
    windows.close()
    kit.show(town.id)
  end
  return ui.row({
    gap = 8,
    ui.text({ text = town.name, style = "title", grow = 1, lines = 1 }),
    ui.text({ text = addon.t("town.size", { size = town.size, count = town.population }), style = "label" }),
    kit.icon_button({ icon = "locate", label = addon.t("show_on_map"), on_click = show }),
  })
end

local function approach(role, company)
  local regard = query.people.disposition({ id = role.holder, toward = company.person })
  local holder = { id = role.holder, name = role.holder_name }
  return {
    regard and ui.column({ width = BADGE_WIDTH, disposition.badge(regard) }),
    talking.button(company, holder, { label = addon.t("talk.label", { name = holder.name }) }),
  }
end

local function page(town)
  local company = chosen.company(town.visitors[1])
  return {
    heading(town),
    ui.text({ text = town.description, style = "quote" }),
    about.facts(town),
    picker(company),
    company and visit(town, company),
    about.roles(town, company and function(role) return approach(role, company) end),
  }
end

return function()
  local towns = query.towns.list({}).items
  if #towns == 0 then return kit.empty(addon.t("towns.none")) end
  local open = windows.subject_among("towns", towns)
  return widgets.spread(kit.map(towns, function(town) return entry(town, open) end), open.id, page(open))
end
