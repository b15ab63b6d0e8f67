-- The pages of the two ways to come by a good: recipes and sources.
local prose = require("prose")
local shelf = require("shelf")

-- Below this, a profession only lends a hand.
local KEEN_FROM = 0.5

local making = {}

local function workers(trade)
  local function is_keen(profession) return (profession.trades[trade] or 0) >= KEEN_FROM end
  return prose.links("making.workers", shelf.where("professions", is_keen))
end

---@param recipe table
---@return steading.Children
function making.recipe(recipe)
  local function is_place(building) return shelf.lists(building.recipes, recipe.id) end
  local ripens = recipe.ripens
  return {
    prose.figure("clock", "recipe.minutes", recipe.minutes),
    ripens and prose.fact("sun", "recipe.ripens", { days = ripens.days, minutes = ripens.minutes }),
    ripens and ripens.is_crop and prose.fact("snow", "recipe.crop"),
    prose.amounts("recipe.inputs", recipe.inputs),
    prose.amounts("gives", recipe.outputs),
    prose.links("recipe.places", shelf.where("buildings", is_place)),
    prose.links("recipe.seasons", shelf.named("seasons", recipe.seasons)),
    workers(recipe.trade),
  }
end

---@param source table
---@return steading.Children
function making.source(source)
  local function opens_it(building) return shelf.lists(building.provides, source.requires) end
  return {
    prose.fact("crate", "source.holds", { count = source.per_plant, form = source.form }),
    prose.fact("spring", "source.regrows", { count = source.regrows_per_day }),
    prose.figure("clock", "source.minutes", source.minutes_per_unit),
    source.risk > 0 and prose.fact("wound", "source.risk"),
    prose.links("gives", shelf.named("goods", { source.good })),
    prose.links("source.bare", shelf.where("seasons", function(season) return source.growth[season.id] == 0 end)),
    prose.links("source.requires", shelf.where("buildings", opens_it)),
    prose.links("source.follows", shelf.named("beasts", { source.follows })),
    workers(source.trade),
  }
end

return making
