-- The lower sections of a town's page. Each asks a good deal of the world, so each is a view that reruns alone.
local about = require("abroad.about")
local addon = require("steading.addon")
local chosen = require("company.chosen")
local disposition = require("disposition")
local picker = require("company.picker")
local query = require("steading.query")
local talking = require("company.talking")
local ui = require("steading.ui")
local visit = require("abroad.visit")

local BADGE_WIDTH = 140

local sections = {}

local function town_and_company(props)
  local town = assert(query.towns.get({ id = props.town }))
  return town, chosen.company({ town = town.id }, town.visitors)
end

local function approach(town, role, company, obstacle)
  local regard = query.people.disposition({ id = role.holder, toward = company.person })
  local holder = { id = role.holder, name = role.holder_name, settlement = town.id }
  return {
    regard and ui.column({ width = BADGE_WIDTH, disposition.badge(regard) }),
    talking.button(company, holder, { label = addon.t("talk.label", { name = holder.name }), obstacle = obstacle }),
  }
end

---The view of who goes, and with what.
---@param props { town: integer }
function sections.journey(props)
  local town, company = town_and_company(props)
  return { picker(company, { town = town.id }), company and visit.planner(town, company) }
end

---The view of who is who, and what each thinks of the speaker.
---@param props { town: integer }
function sections.roles(props)
  local town, company = town_and_company(props)
  local obstacle = company and visit.obstacle_to_talk(town, company)
  return about.roles(town, company and function(role) return approach(town, role, company, obstacle) end)
end

return sections
