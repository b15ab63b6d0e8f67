-- Under a person's name in their inspector: what a stranger thinks of us, and the way to talk to anyone.
local addon = require("steading.addon")
local disposition = require("disposition")
local kit = require("standard.kit")
local query = require("steading.query")
local talking = require("company.talking")
local ui = require("steading.ui")

local function allegiance(person, regard)
  local parts = { { text = query.things.get({ id = person.settlement }).name, id = person.settlement } }
  if regard.faction then table.insert(parts, { text = " · " .. regard.faction }) end
  return kit.linked_text(parts, { style = "small", lines = 1 })
end

local function stranger(person, company)
  local regard = query.people.disposition({ id = person.id, toward = company.person })
  if not regard then return nil end
  return {
    ui.row({
      gap = 6,
      ui.column({ grow = 1, allegiance(person, regard), disposition.badge(regard) }),
      not kit.is_child(person) and talking.button(company, person),
    }),
    kit.breaks_off({ company.person, table.unpack(company.companions) }, { town = person.settlement }),
    regard.description
      and ui.text({ text = regard.description, style = "quote", lines = 2, tooltip = regard.description }),
  }
end

local inspector = {}

---The view for the header, of someone from a town.
---@param props { person: integer }
function inspector.header(props)
  local person = query.people.get({ id = props.person })
  if not person or not person.alive or person.visitor or kit.is_players(person) then return nil end
  local company = talking.company_for(person)
  return company and stranger(person, company) or kit.empty(addon.t("company.nobody"))
end

---The view for the row of actions, of a fellow villager or a visitor.
---@param props { person: integer }
function inspector.action(props)
  local person = query.people.get({ id = props.person })
  if not person or not person.alive or kit.is_child(person) or not kit.has_content({ "dialogues" }) then return nil end
  if not person.visitor and not kit.is_players(person) then return nil end
  local company = talking.company_for(person)
  return company and talking.button(company, person, { is_icon = true })
end

return inspector
