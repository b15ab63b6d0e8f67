-- Sending a villager to talk to someone.
local addon = require("steading.addon")
local chosen = require("company.chosen")
local kit = require("standard.kit")
local query = require("steading.query")

local talking = {}

local function holds(people, id)
  return #kit.map(people, function(other) return other == id end) > 0
end

---Who would be sent: those whom the player has chosen, unless others are in that town already, or else the nearest.
---@param other steading.Person
---@return towns.Company?
function talking.company_for(other)
  local people = kit.map(chosen.people(), function(id) return id ~= other.id and id end)
  local town = query.towns.get({ id = other.settlement })
  if town and #town.visitors > 0 and not holds(town.visitors, people[1]) then people = town.visitors end
  if #people > 0 then return { person = people[1], companions = { table.unpack(people, 2) } } end
  local regard = query.people.disposition({ id = other.id })
  return regard and { person = regard.toward, companions = {} }
end

---The button that sends them.
---@param company towns.Company
---@param other { id: integer, name: string }
---@param look? { label: string?, is_icon: boolean? } Give a label where there are several such buttons.
---@return steading.Widget
function talking.button(company, other, look)
  look = look or {}
  local speaker = query.things.get({ id = company.person }).name
  return kit.command_button({
    subject = "dialogue",
    verb = "begin",
    arguments = { person = company.person, companions = company.companions, with = other.id },
    icon = "handshake",
    text = not look.is_icon and addon.t("talk") or nil,
    label = look.label or addon.t("talk"),
    tooltip = addon.t("talk.tooltip", { speaker = speaker, other = other.name, companions = #company.companions }),
  })
end

return talking
