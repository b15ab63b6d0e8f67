-- The pages of what people feel, are, do and catch.
local addon = require("steading.addon")
local kit = require("standard.kit")
local prose = require("prose")
local shelf = require("shelf")

local HOURS_PER_DAY = 24

-- The fields of a trait that are factors. Each has the message `trait.<field>`.
local LEANINGS = { "talk", "quarrel", "kindness", "pace", "romance", "gossip", "pride", "grudge", "frailty", "mishap" }

local people = {}

local function rising(need)
  local per_day, temperature = need.per_day and need.per_day.awake or 0, need.temperature
  return {
    per_day > 0 and prose.figure("clock", "need.fills", HOURS_PER_DAY / per_day),
    need.per_day and (need.per_day.working or 0) > math.max(per_day, 0) and prose.fact("hammer", "need.toil"),
    temperature and prose.fact(
      "temperature",
      temperature.worst < temperature.from and "need.cold" or "need.heat",
      { degrees = temperature.from }
    ),
    need.follows_health and prose.fact("medicine", "need.health"),
    need.per_hour_ordered > 0 and prose.fact("control", "need.ordered"),
    need.unsettled > 0 and prose.fact("quarrel", "need.unsettled"),
  }
end

---@param need table
---@return steading.Children
function people.need(need)
  local function eases_it(building) return building.visit and building.visit.relieves[need.id] end
  local factors = {}
  for _, trait in ipairs(shelf.all("traits")) do
    factors[trait.definition.id] = trait.definition.sensitivity[need.id]
  end
  return {
    rising(need),
    prose.fact("talk", "need.words", need.words),
    need.served_by and prose.fact("check", "need.served", { by = need.served_by }),
    need.fatal and prose.figure("grave", "need.fatal", need.fatal.hours),
    prose.links("need.places", shelf.where("buildings", eases_it)),
    prose.links("need.traits", shelf.keyed("traits", factors, prose.change)),
  }
end

---@param trait table
---@return steading.Children
function people.trait(trait)
  local function is_opposed(other) return other.id == trait.opposes or other.opposes == trait.id end
  return {
    trait.learned and prose.fact("idea", "trait.learned"),
    kit.map(LEANINGS, function(leaning) return prose.factor("trait." .. leaning, trait[leaning]) end),
    trait.hoards and prose.fact("food", "trait.hoards"),
    prose.trades(trait.trades),
    prose.links("trait.needs", shelf.keyed("needs", trait.sensitivity, prose.change)),
    prose.links("trait.opposes", shelf.where("traits", is_opposed)),
  }
end

---@param profession table
---@return steading.Children
function people.profession(profession)
  local function is_liked(work) return (profession.trades[work.trade] or 0) >= 1 end
  return {
    prose.trades(profession.trades),
    prose.fact("star", "profession.stat", { stat = addon.t("stat", { stat = profession.stat }) }),
    prose.links("profession.work", shelf.where("sources", is_liked), shelf.where("recipes", is_liked)),
    prose.links("profession.carries", shelf.named("goods", { profession.carries })),
  }
end

---@param ailment table
---@return steading.Children
function people.ailment(ailment)
  local function cleans_water(building) return building.clean_water > 0 or building.sanitation > 0 end
  return {
    prose.fact("clock", "ailment.days", ailment.days),
    prose.figure("heart", "ailment.drain", ailment.drain),
    ailment.needs_bed and prose.fact("sleep", "ailment.bed"),
    ailment.is_wound and prose.fact("wound", "ailment.wound"),
    ailment.contagion > 0 and prose.fact("people", "ailment.contagion"),
    ailment.from_cold > 0 and prose.fact("winter", "ailment.cold"),
    ailment.from_water > 0 and {
      prose.fact("water", "ailment.water"),
      prose.links("ailment.prevented", shelf.where("buildings", cleans_water)),
    },
    prose.links("ailment.remedies", shelf.where("goods", function(good) return good.heals end)),
  }
end

return people
