-- The kinds of content that have entries. Factions, quests and dialogues are left out, since they hold secrets.
local land = require("pages.land")
local making = require("pages.making")
local people = require("pages.people")
local towns = require("pages.towns")
local wares = require("pages.wares")

---@class encyclopedia.Section
---@field kind string As `catalog.list` takes it. The section's title is the locale's `section.<kind>`.
---@field icon steading.Icon Also stands in for an entry that has none.
---@field page fun(definition: table): steading.Children What an entry says under its name and description.

local sections = {}

---@type encyclopedia.Section[]
sections.all = {
  { kind = "goods", icon = "crate", page = wares.good },
  { kind = "groups", icon = "store", page = wares.group },
  { kind = "buildings", icon = "home", page = require("pages.building") },
  { kind = "recipes", icon = "tools", page = making.recipe },
  { kind = "sources", icon = "bush", page = making.source },
  { kind = "needs", icon = "heart", page = people.need },
  { kind = "traits", icon = "person", page = people.trait },
  { kind = "professions", icon = "hammer", page = people.profession },
  { kind = "ailments", icon = "medicine", page = people.ailment },
  { kind = "animals", icon = "sheep", page = land.animal },
  { kind = "beasts", icon = "paw", page = land.beast },
  { kind = "seasons", icon = "spring", page = land.season },
  { kind = "weather", icon = "cloud", page = land.weather },
  { kind = "towns", icon = "village", page = towns.town },
  { kind = "services", icon = "shop", page = towns.service },
  { kind = "civic_events", icon = "bell", page = towns.civic_event },
}

---@param kind string
---@return encyclopedia.Section?
function sections.of(kind)
  for _, section in ipairs(sections.all) do
    if section.kind == kind then return section end
  end
end

return sections
