-- What the player has chosen for a new world so far, and the world that it would make.
local addon = require("steading.addon")
local app = require("steading.app")
local kit = require("standard.kit")

local SEEDS = { least = 0, most = math.maxinteger }

local draft = {}

---@return string seed As it would be typed.
function draft.random_seed() return tostring(math.random(1, 99999)) end

-- The fields are kept as typed. With no population or founders, those of the scenario and the seed show.
local form = addon.state("new_game", { scenario = "landfall", seed = draft.random_seed(), time_away = false })
draft.form = form

local function chosen_scenario()
  local scenarios = app.scenarios()
  for _, scenario in ipairs(scenarios) do
    if scenario.id == form.scenario then return scenario end
  end
  return scenarios[1]
end

---@class menus.Draft
---@field scenario table As `app.scenarios` gives it.
---@field typed_population string
---@field seed_problem? string
---@field population_problem? string
---@field world table For `app.preview_world` and `app.new_world`.
---@field preview table As `app.preview_world` gives it. It has no `id` while anything is wrong.

---@return menus.Draft
function draft.read()
  local scenario = chosen_scenario()
  local typed_population = form.population or tostring(scenario.population)
  local least = form.founders and #form.founders or scenario.least_population
  local populations = { least = least, most = scenario.most_population }
  local seed, population = kit.read_number(form.seed, SEEDS), kit.read_number(typed_population, populations)
  local world = { scenario = scenario.id, seed = seed, population = population, founders = form.founders }
  return {
    scenario = scenario,
    typed_population = typed_population,
    seed_problem = not seed and addon.t("seed.wrong", SEEDS) or nil,
    population_problem = not population and addon.t("population.wrong", populations) or nil,
    world = world,
    preview = seed and population and app.preview_world(world) or {},
  }
end

---Another scenario has its own population, people, storyteller and difficulty.
---@param id string
function draft.choose_scenario(id)
  if id == chosen_scenario().id then return end
  form.scenario, form.founders, form.population = id, nil, nil
  form.storyteller, form.difficulty = nil, nil
end

---@param change menus.Storytelling
function draft.choose_storytelling(change)
  form.storyteller, form.difficulty = change.storyteller or form.storyteller, change.difficulty or form.difficulty
end

---Goes back to the people that the scenario and the seed give, and to as many as there were.
function draft.forget_founders()
  form.founders, form.population, form.typing = nil, form.population_before, nil
end

---Changes the founders, unless no world could be made of them. The population rises and falls with their number.
---@param change fun(founders: table[]) Gets a list of its own, with every field filled in.
---@return string? problem
function draft.change_founders(change)
  local now = draft.read()
  local world, founders = now.world, now.preview.founders
  local others = world.population - #founders
  change(founders)
  world.founders, world.population = founders, #founders + others
  local preview = app.preview_world(world)
  if preview.problem then return preview.problem end
  if not form.founders then form.population_before = form.population end
  -- What was left to chance is kept as it fell, so that another seed leaves these people alone.
  form.founders = table.move(preview.founders, 1, #founders, 1, {})
  form.population = tostring(world.population)
end

return draft
