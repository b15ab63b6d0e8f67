-- Choosing what a new world starts from.
local addon = require("steading.addon")
local app = require("steading.app")
local draft = require("new_world.draft")
local founders = require("new_world.founders")
local kit = require("standard.kit")
local land = require("new_world.land")
local menu = require("menu")
local options = require("pages.options")
local storytelling = require("storytelling")
local time_away = require("time_away")
local ui = require("steading.ui")

local LEAST_FIELDS_WIDTH, MAP_SHARE, LEGEND_HEIGHT = 300, 0.52, 160

local form = draft.form

local function scenario_field(chosen)
  return menu.field(addon.t("scenario"), {
    ui.select({
      label = addon.t("scenario"),
      tooltip = addon.t("scenario.tooltip"),
      value = chosen.id,
      options = kit.map(app.scenarios(), function(scenario) return { value = scenario.id, text = scenario.name } end),
      on_change = draft.choose_scenario,
    }),
    ui.text({ text = chosen.description, style = "quote" }),
  })
end

local function number_field(name, text, extra)
  local field = ui.input({
    label = addon.t(name),
    tooltip = addon.t(name .. ".tooltip"),
    grow = 1,
    value = text,
    on_change = function(typed) form[name] = typed end,
  })
  return ui.column({ width = 120, grow = 1, menu.field(addon.t(name), ui.row({ gap = 6, field, extra })) })
end

local function reroll_button()
  local function reroll() form.seed = draft.random_seed() end
  return kit.icon_button({ icon = "reload", label = addon.t("seed.reroll"), on_click = reroll })
end

local function time_away_field()
  return ui.column({
    gap = 3,
    ui.checkbox({
      label = addon.t("time_away"),
      tooltip = addon.t("time_away.tooltip"),
      value = form.time_away,
      on_change = function(passes) form.time_away = passes end,
    }),
    ui.text({ text = addon.t("time_away.text", time_away), style = "small" }),
  })
end

return function()
  local now = draft.read()
  local option_rows, chosen, option_problem = options.of_new_world()
  local mistyped = now.seed_problem or now.population_problem
  local function start()
    local latest = draft.read()
    local world, told = latest.world, storytelling.after(latest.scenario.storytelling, form)
    world.time_away, world.options = form.time_away, chosen
    world.storyteller, world.difficulty = told.storyteller, told.difficulty
    menu.request(app.new_world, world)
  end
  local obstacle = mistyped or now.preview.problem or option_problem
  local action = menu.button("start", { icon = "play", style = "primary", obstacle = obstacle, on_click = start })
  local founders_page = founders.page(now, action)
  if founders_page then return founders_page end

  local size = menu.wide_size()
  local fields = ui.scroll({
    key = "fields",
    width = LEAST_FIELDS_WIDTH,
    grow = 1,
    gap = 10,
    scenario_field(now.scenario),
    ui.row({
      gap = 12,
      number_field("seed", form.seed, reroll_button()),
      number_field("population", now.typed_population),
    }),
    mistyped and ui.text({ text = mistyped, style = "small", color = "bad" }),
    founders.faces(now.preview),
    storytelling.fields(
      now.scenario.storytelling,
      storytelling.after(now.scenario.storytelling, form),
      draft.choose_storytelling
    ),
    time_away_field(),
    option_rows,
  })
  local map = {
    width = math.floor(math.min(size.width * MAP_SHARE, size.width - LEAST_FIELDS_WIDTH - 30)),
    height = math.max(140, size.height - LEGEND_HEIGHT),
  }
  local beside = ui.scroll({ key = "land", land(now.preview, map, now.preview.problem or addon.t("land.none")) })
  local body = ui.row({ height = size.height, gap = 20, align = "stretch", fields, beside })
  return menu.wide_page(addon.t("new_game"), body, action)
end
