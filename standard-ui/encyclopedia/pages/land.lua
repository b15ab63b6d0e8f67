-- The pages of creatures, seasons and weather.
local addon = require("steading.addon")
local prose = require("prose")
local shelf = require("shelf")

local land = {}

---@param animal table
---@return steading.Children
function land.animal(animal)
  return {
    prose.figure("grave", "animal.starves", animal.starves_in_days),
    prose.amounts("animal.eats", { [animal.eats] = animal.ration }),
    prose.amounts("gives", animal.yields),
    prose.links("animal.births", shelf.named("seasons", animal.births_in)),
    prose.links("animal.kept", shelf.where("buildings", function(building) return building.animals end)),
  }
end

---@param beast table
---@return steading.Children
function land.beast(beast)
  local den = shelf.get("sites", beast.den)
  return {
    prose.fact("paw", "beast.temper", { temper = beast.temper }),
    prose.figure("shield", "beast.toughness", beast.toughness),
    prose.figure("wound", "beast.harm", beast.harm),
    prose.figure("eye", "beast.notices", beast.notices),
    den and prose.fact("cave", "beast.den", { name = den.definition.name }),
    prose.amounts("gives", beast.yields),
    prose.links("beast.hunts", shelf.named("beasts", beast.hunts)),
    prose.links("beast.hunted", shelf.where("beasts", function(other) return shelf.lists(other.hunts, beast.id) end)),
  }
end

---@param season table
---@return steading.Children
function land.season(season)
  local total = 0
  for _, weight in pairs(season.weather) do
    total = total + weight
  end
  local function share_of(weight) return addon.t("share", { share = weight / total }) end
  return {
    prose.figure("clock", "season.days", season.days),
    prose.fact("temperature", "season.degrees", { coldest = season.coldest, warmest = season.warmest }),
    prose.figure("dice", "season.swing", season.swing),
    season.is_lean and prose.fact("snow", "season.lean"),
    prose.links("season.weather", shelf.keyed("weather", season.weather, share_of)),
    prose.links(
      "season.recipes",
      shelf.where("recipes", function(each) return shelf.lists(each.seasons, season.id) end)
    ),
    prose.links("season.bare", shelf.where("sources", function(source) return source.growth[season.id] == 0 end)),
  }
end

---@param weather table
---@return steading.Children
function land.weather(weather)
  local warmth = weather.temperature > 0 and "weather.warmer" or "weather.colder"
  return {
    prose.figure("temperature", warmth, math.abs(weather.temperature)),
    prose.factor("pace", weather.pace),
    prose.factor("weather.growth", 1 + weather.growth),
    prose.factor("weather.dryness", weather.dryness),
    weather.risk > 0 and prose.fact("wound", "weather.risk"),
    prose.links("weather.seasons", shelf.where("seasons", function(season) return season.weather[weather.id] end)),
  }
end

return land
