-- The page of a kind of building: its size, its cost and what it does.
local kit = require("standard.kit")
local prose = require("prose")
local shelf = require("shelf")

local function no_note() return nil end

local function benefits(building)
  return kit.map(shelf.keyed("domains", building.benefits, no_note), function(entry)
    local domain = entry.definition
    return prose.fact(domain.icon, "building.benefit", { name = domain.name, count = building.benefits[domain.id] })
  end)
end

local function facts(building)
  return {
    prose.fact("map", "building.size", { width = building.width, depth = building.depth }),
    building.by_water and prose.fact("water", "building.by_water"),
    prose.figure("sleep", "building.beds", building.beds),
    prose.figure("warmth", "building.shelter", building.shelter),
    prose.figure("sheep", "building.animals", building.animals),
    prose.figure("water", "building.clean_water", building.clean_water),
    prose.figure("latrine", "building.sanitation", building.sanitation),
    prose.factor("building.keeps", building.keeps),
    building.guards and prose.fact("shield", "building.guards", building.guards),
    building.patrol and prose.fact("lantern", "building.patrol"),
    building.study and prose.fact("book", "building.study"),
    building.gathering and prose.fact("people", "building.gathering", { time = building.gathering }),
    building.has_graves and prose.fact("grave", "building.graves"),
    building.keeps_records and prose.fact("quill", "building.records"),
    building.is_shop and prose.fact("shop", "building.shop"),
    building.is_bank and prose.fact("coin", "building.bank"),
    building.is_inn and prose.fact("ale", "building.inn"),
    benefits(building),
  }
end

local function cost(building)
  if not building.is_buildable then return prose.fact("ban", "building.unbuildable") end
  return {
    prose.fact("hammer", "building.labour", { hours = building.labour_hours, crew = building.crew }),
    prose.amounts("building.materials", building.materials),
  }
end

---@param building table
---@return steading.Children
return function(building)
  local function is_opened(source) return shelf.lists(building.provides, source.requires) end
  return {
    facts(building),
    cost(building),
    prose.links("building.recipes", shelf.named("recipes", building.recipes)),
    prose.links("building.sources", shelf.where("sources", is_opened)),
    prose.amounts("building.wells_up", building.wells_up),
    prose.amounts("building.stores", building.stores),
    building.hearth and prose.links("building.burns", shelf.named("wares", { building.hearth.fuel })),
    building.visit and prose.links("building.relieves", shelf.keyed("needs", building.visit.relieves, no_note)),
    prose.links("building.upgrade", shelf.named("buildings", { building.upgrades_to })),
  }
end
