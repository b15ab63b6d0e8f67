-- An animal's inspector: how it is fed, what it gives and who looks after it.
local addon = require("steading.addon")
local history = require("history")
local kit = require("standard.kit")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")
local words = require("words")

local HUNGRY_AFTER_HOURS = 36

local function feeding(animal)
  local hours = animal.hours_since_fed
  if hours < HUNGRY_AFTER_HOURS then return ui.text(addon.t("animal.fed", { hours = hours })) end
  local job = animal.job and query.work.get({ id = animal.job })
  return { words.trouble(addon.t("animal.hungry", { hours = hours })), job and job.blocked and ui.text(job.blocked) }
end

local function fact(icon, name, values)
  return kit.fact(icon, addon.t(name), ui.text({ text = addon.t(name .. ".text", values), grow = 1 }))
end

local function keeping(animal)
  local caretaker = animal.caretaker and kit.link(animal.caretaker) or ui.text(addon.t("animal.uncared"))
  return {
    feeding(animal),
    fact(animal.eats.icon, "animal.eats", { goods = animal.eats.text }),
    animal.yields[1] and fact(animal.yields[1].icon, "animal.yields", { goods = words.amounts(animal.yields) }),
    kit.fact("home", addon.t("animal.shelter"), kit.link(animal.shelter)),
    kit.fact("person", addon.t("animal.caretaker"), caretaker),
  }
end

return function(id)
  local animal = query.animals.get({ id = id })
  if not animal then return nil end
  local species = addon.t(animal.alive and "animal.living" or "animal.dead", { species = animal.species_name })
  return kit.card({
    title = animal.name,
    icon = animal.icon,
    actions = selection.close_button(),
    ui.text({ text = species, style = "small" }),
    ui.scroll({ key = id, gap = 6, animal.alive and keeping(animal), kit.section(addon.t("story"), history(id)) }),
  })
end
