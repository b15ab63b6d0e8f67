-- The list of saves, by world. One that cannot be opened stays in it, with the reason.
local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local kit = require("standard.kit")
local menu = require("menu")
local real_date = require("real_date")
local save_row = require("pages.save_row")
local ui = require("steading.ui")

-- By world, whether its earlier autosaves are showing.
local unfolded = {}

events.on(addon.id .. "/page_closed", function() unfolded = {} end)

local loading = {}

-- The menu is not held while the player chooses a file. Choosing none is no problem, so only a new name is news.
local function import()
  local known = {}
  for _, save in ipairs(app.saves()) do
    known[save.name] = true
  end
  local function on_done(problem)
    if problem then return menu.warn(problem) end
    for _, save in ipairs(app.saves()) do
      if not known[save.name] then menu.tell(addon.t("import.done", { name = save.name })) end
    end
  end
  app.import_save({ on_done = on_done })
end

-- The worlds come in the order of their newest saves. Of its autosaves, each has only the newest among `saves`.
local function by_world(saves)
  local worlds, by_id, unreadable = {}, {}, {}
  for _, save in ipairs(saves) do
    if save.problem then
      table.insert(unreadable, save)
    else
      local world = by_id[save.world] or { id = save.world, newest = save, saves = {}, earlier = {} }
      if not by_id[save.world] then table.insert(worlds, world) end
      by_id[save.world] = world
      table.insert(save.is_autosave and world.has_autosave and world.earlier or world.saves, save)
      world.has_autosave = world.has_autosave or save.is_autosave
    end
  end
  return worlds, unreadable
end

local function heading(save)
  local notes = kit.map({
    save.world == app.status().world and addon.t("load.open_now"),
    save.branch_of ~= nil and addon.t("load.branch", { name = save.branch_of }),
    save.begun_at ~= nil and addon.t("load.begun", { date = real_date(save.begun_at) }),
  }, function(note) return note end)
  return ui.row({
    key = "heading",
    gap = 10,
    wrap = true,
    ui.text({ text = save.settlement, style = "heading" }),
    ui.text({ text = table.concat(notes, " "), style = "small" }),
  })
end

local function fold_button(world)
  local words = { count = #world.earlier, settlement = world.newest.settlement }
  local name = unfolded[world.id] and "load.fold" or "load.unfold"
  return ui.row({
    key = "fold",
    ui.button({
      text = addon.t(name, words),
      label = addon.t(name .. ".label", words),
      tooltip = addon.t("load.unfold.tooltip"),
      style = "quiet",
      padding_y = 2,
      on_click = function() unfolded[world.id] = not unfolded[world.id] end,
    }),
  })
end

local function world_section(world)
  return ui.column({
    key = world.id,
    gap = 2,
    heading(world.newest),
    kit.map(world.saves, save_row),
    #world.earlier > 0 and fold_button(world),
    unfolded[world.id] and kit.map(world.earlier, save_row),
  })
end

local function listing(saves)
  if #saves == 0 then return kit.empty(addon.t("load.none")) end
  local worlds, unreadable = by_world(saves)
  return {
    addon.in_world() and ui.text({ text = addon.t("load.autosaves_first"), style = "small" }),
    kit.map(worlds, world_section),
    #unreadable > 0 and ui.column({
      key = "unreadable",
      gap = 2,
      ui.text({ text = addon.t("load.unreadable"), style = "heading" }),
      kit.map(unreadable, save_row),
    }),
  }
end

---Opens the page, with whatever saves there are by now.
function loading.begin()
  menu.go_to("load")
  app.refresh_saves({ on_done = menu.warn })
end

---@return steading.Widget
function loading.page()
  local action = menu.button("import", { icon = "load", on_click = import })
  return menu.inner_page(addon.t("load.title"), listing(app.saves()), action)
end

return loading
