-- Sending a villager to talk to someone.
local addon = require("steading.addon")
local chosen = require("company.chosen")
local kit = require("standard.kit")
local query = require("steading.query")
local villagers = require("company.villagers")

local talking = {}

local function holds(people, id)
  return #kit.map(people, function(other) return other == id end) > 0
end

local function nearest_free(other, purpose)
  local regard = query.people.disposition({ id = other.id })
  if not regard or #kit.free_among({ regard.toward }, purpose) > 0 then return regard and regard.toward end
  local others = kit.map(villagers.list(), function(villager) return villager.id ~= other.id and villager.id end)
  return kit.freest(others, purpose)
end

---Who would be sent: those whom the player has chosen, unless others are free in that town, or else the nearest free.
---@param other steading.Person
---@return towns.Company?
function talking.company_for(other)
  local purpose = { town = other.settlement }
  local people = kit.map(chosen.people(purpose), function(id) return id ~= other.id and id end)
  local town = query.towns.get({ id = other.settlement })
  if town and not holds(town.visitors, people[1]) then
    local present = kit.free_among(town.visitors, purpose)
    if #present > 0 then people = present end
  end
  local speaker = people[1] or nearest_free(other, purpose)
  return speaker and { person = speaker, companions = { table.unpack(people, 2) } }
end

---The button that sends them.
---@param company towns.Company
---@param other { id: integer, name: string, settlement: integer }
---@param look? { label: string?, is_icon: boolean?, obstacle: string? } Give a label where there are several.
---@return steading.Widget
function talking.button(company, other, look)
  look = look or {}
  local speaker = query.things.get({ id = company.person }).name
  local people = { company.person, table.unpack(company.companions) }
  local facts = { speaker = speaker, other = other.name, companions = #company.companions }
  return kit.command_button({
    subject = "dialogue",
    verb = "begin",
    arguments = { person = company.person, companions = company.companions, with = other.id },
    obstacle = look.obstacle,
    icon = "handshake",
    text = not look.is_icon and addon.t("talk") or nil,
    label = look.label or addon.t("talk"),
    tooltip = kit.with_warnings(addon.t("talk.tooltip", facts), people, { town = other.settlement }),
    on_done = function() chosen.sent(company) end,
  })
end

return talking
