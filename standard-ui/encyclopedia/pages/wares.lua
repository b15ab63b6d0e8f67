-- The pages of goods and their groups: what they are worth, where they come from and what they are for.
local prose = require("prose")
local shelf = require("shelf")

local wares = {}

local function belongs(good, group) return shelf.lists(good.groups, group.id) or (group.is_food and good.nourishes) end

local function origins(id)
  local function yields(creature) return creature.yields[id] end
  return {
    prose.links(
      "ware.from",
      shelf.where("sources", function(source) return source.good == id end),
      shelf.where("buildings", function(building) return building.wells_up[id] end),
      shelf.where("animals", yields),
      shelf.where("beasts", yields)
    ),
    prose.links("ware.made", shelf.where("recipes", function(recipe) return recipe.outputs[id] end)),
    prose.links("ware.sold", shelf.where("towns", function(town) return town.wares[id] end)),
  }
end

local function is_used_up_at(building, id)
  return building.household[id]
    or (building.hearth and building.hearth.fuel == id)
    or (building.visit and building.visit.serves == id)
    or (building.patrol and building.patrol.costs == id)
    or (building.study and building.study.costs == id)
end

local function uses(id)
  local function is_built_of(building) return building.is_buildable and building.materials[id] end
  return {
    prose.links("ware.input", shelf.where("recipes", function(recipe) return recipe.inputs[id] end)),
    prose.links("ware.builds", shelf.where("buildings", is_built_of)),
    prose.links("ware.used", shelf.where("buildings", function(building) return is_used_up_at(building, id) end)),
    prose.links("ware.eaten", shelf.where("animals", function(animal) return animal.eats == id end)),
    prose.links("ware.stored", shelf.where("buildings", function(building) return (building.stores or {})[id] end)),
  }
end

local function gear(equips)
  return {
    prose.fact("coat", "good.equips", { slot = equips.slot, days = equips.days }),
    prose.factor("pace", equips.pace),
    prose.figure("warmth", "good.warmth", equips.warmth),
    prose.figure("shield", "good.armour", equips.armour),
  }
end

---@param good table
---@return steading.Children
function wares.good(good)
  return {
    prose.fact("coin", "good.worth", { price = good.price, mass = good.mass }),
    prose.figure("food", "good.nourishes", good.nourishes),
    prose.figure("medicine", "good.heals", good.heals),
    prose.figure("fire", "good.douses", good.douses),
    prose.figure("clock", "good.spoils", good.spoils),
    good.saved_for_winter and prose.fact("winter", "good.saved"),
    good.equips and gear(good.equips),
    prose.links("good.groups", shelf.where("groups", function(group) return belongs(good, group) end)),
    origins(good.id),
    uses(good.id),
  }
end

---@param group table
---@return steading.Children
function wares.group(group)
  return {
    group.essential and prose.fact("alert", "group.essential"),
    prose.links("group.members", shelf.where("goods", function(good) return belongs(good, group) end)),
    uses(group.id),
  }
end

return wares
