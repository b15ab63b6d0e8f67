-- Choosing the founders: who comes, who else would, and the one who is being changed.
local addon = require("steading.addon")
local app = require("steading.app")
local draft = require("new_world.draft")
local editor = require("new_world.editor")
local events = require("steading.events")
local kin = require("new_world.kin")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")
local words = require("new_world.words")

local LIST_WIDTH = 210
local OFFERED = 4
local MOST_FACES = 12

local function strangers()
  local list = {}
  for position = 1, OFFERED do
    list[position] = { seed = math.random(0, 999999999) }
  end
  return list
end

-- `place` is that of the founder being changed. It is nil while the page is closed.
local state = addon.state("founders", { strangers = strangers() })

local founders = {}

local function close() state.place = nil end

events.on(addon.id .. "/page_closed", close)

local function opener(place)
  return function()
    state.place, draft.form.typing = place, nil
    menu.warn()
  end
end

local function person_row(preview, place, choices, options)
  local founder = preview.founders[place]
  return ui.button({
    key = place,
    style = "quiet",
    justify = "start",
    padding_x = 4,
    padding_y = 1,
    gap = 8,
    label = options.label,
    tooltip = options.tooltip,
    selected = options.selected,
    disabled = options.disabled,
    on_click = options.on_click,
    ui.portrait({ preview = preview.id, person = preview.people[place].id, size = 36 }),
    ui.column({
      grow = 1,
      ui.text({ text = preview.people[place].name, style = "strong", lines = 1 }),
      ui.text({ text = words.summary(founder, choices), style = "small", lines = 1 }),
      options.shows_traits and ui.text({ text = words.traits(founder, choices), style = "small", lines = 2 }),
    }),
  })
end

local function others_line(preview)
  local others = preview.population - #preview.founders
  return others > 0 and ui.text({ text = addon.t("founders.others", { count = others }), style = "small" })
end

local function roster(preview, chosen, choices)
  local function row(place)
    local person = preview.people[place]
    local tooltip = addon.t("founders.change", { name = person.given })
    local options = { label = person.name, tooltip = tooltip, selected = place == chosen, on_click = opener(place) }
    return person_row(preview, place, choices, options)
  end
  local function household(each)
    local title =
      ui.text({ text = addon.t("founders.household", preview.people[each.places[1]]), style = "label", lines = 1 })
    return ui.column({ key = each.id, title, kit.map(each.places, row) })
  end
  return { kit.map(kin.households(preview.founders), household), others_line(preview) }
end

local function take_along(stranger, position)
  local problem = draft.change_founders(function(all)
    stranger.household = kin.new_household(all)
    table.insert(all, stranger)
    state.place, draft.form.typing = #all, nil
  end)
  menu.warn(problem)
  if not problem then state.strangers[position] = strangers()[1] end
end

local function volunteers(now, choices)
  local world = now.world
  local offered = app.preview_world({
    scenario = world.scenario,
    seed = world.seed,
    population = OFFERED,
    founders = state.strangers,
  })
  local is_full = #now.preview.founders >= choices.most_founders
  local function row(stranger, position)
    local take = addon.t("founders.take", offered.people[position])
    return person_row(offered, position, choices, {
      label = take,
      tooltip = is_full and addon.t("founders.full") or take,
      disabled = is_full,
      shows_traits = true,
      on_click = function() take_along(stranger, position) end,
    })
  end
  local function ask_others() state.strangers = strangers() end
  return ui.column({
    gap = 4,
    ui.row({
      ui.text({ text = addon.t("founders.offered"), style = "label", grow = 1 }),
      kit.icon_button({ icon = "dice", label = addon.t("founders.offered.reroll"), on_click = ask_others }),
    }),
    kit.map(offered.founders or {}, row),
    ui.text({ text = addon.t("founders.offered.text"), style = "small" }),
  })
end

---Undoes every change to the founders, if there has been one.
---@return steading.Widget?
function founders.reset_button()
  return draft.form.founders and menu.button("founders.reset", { icon = "reload", on_click = draft.forget_founders })
end

---The founders' faces, for the New game page. Each opens that founder.
---@param preview table As `app.preview_world` gives it.
---@return steading.Widget
function founders.faces(preview)
  local choices, faces = app.founder_choices(), {}
  for place = 1, math.min(MOST_FACES, #(preview.founders or {})) do
    local founder, person = preview.founders[place], preview.people[place]
    faces[place] = ui.button({
      style = "quiet",
      padding_x = 2,
      padding_y = 2,
      label = person.name,
      tooltip = table.concat({ person.name, words.summary(founder, choices), words.traits(founder, choices) }, "\n"),
      on_click = opener(place),
      ui.portrait({ preview = preview.id, person = person.id, size = 44 }),
    })
  end
  local obstacle = not preview.id and addon.t("founders.no_world") or nil
  local choose = menu.button("founders.choose", { icon = "people", obstacle = obstacle, on_click = opener(1) })
  return menu.field(addon.t("founders"), {
    ui.row({ wrap = true, faces }),
    ui.row({ gap = 6, wrap = true, choose, not preview.id and founders.reset_button() }),
  })
end

---The page, if it is open.
---@param now menus.Draft
---@param start steading.Widget The button that begins the world.
---@return steading.Widget?
function founders.page(now, start)
  if not state.place or not now.preview.id then return nil end
  local choices, size = app.founder_choices(), menu.wide_size()
  local place = math.min(state.place, #now.preview.founders)
  local is_roomy = size.width >= 4 * LIST_WIDTH
  local body = ui.row({
    height = size.height,
    gap = 14,
    align = "stretch",
    ui.scroll({
      key = "roster",
      width = LIST_WIDTH,
      gap = 6,
      roster(now.preview, place, choices),
      not is_roomy and volunteers(now, choices),
    }),
    ui.scroll({ key = "editor", width = LIST_WIDTH, grow = 1, editor(now.preview, place, choices) }),
    is_roomy and ui.scroll({ key = "offered", width = LIST_WIDTH, volunteers(now, choices) }),
  })
  return menu.wide_page(addon.t("founders"), body, ui.row({ gap = 8, founders.reset_button(), start }), close)
end

---Goes back to the New game page.
---@return boolean was_open
function founders.escape()
  local was_open = state.place ~= nil
  close()
  return was_open
end

return founders
