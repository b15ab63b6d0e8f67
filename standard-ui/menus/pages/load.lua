-- The list of saves. One that cannot be opened stays in it, with the reason.
local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")

-- The name of the save that the player is being asked about deleting.
local doomed

local function spare() doomed = nil end

events.on(addon.id .. "/page_closed", spare)

local function delete(name)
  spare()
  menu.request(app.delete_save, { name = name }, function() menu.tell(addon.t("delete.done", { name = name })) end)
end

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

local function details(save)
  if save.problem then return ui.text({ text = save.problem, style = "small", color = "bad" }) end
  local facts = { settlement = save.settlement, residents = save.residents, when = save.when }
  return ui.text({ text = addon.t("load.details", facts), style = "small" })
end

local function saved_at(save)
  local seconds = save.saved_at and math.tointeger(save.saved_at)
  return seconds and ui.text({ text = tostring(os.date(addon.t("load.date_format"), seconds)), style = "small" })
end

local function load_button(save)
  local label = addon.t("load.label", { name = save.name })
  return ui.button({
    grow = 1,
    style = "quiet",
    justify = "start",
    gap = 10,
    label = label,
    tooltip = save.problem or label,
    disabled = save.problem ~= nil,
    on_click = function() menu.request(app.load, { name = save.name }) end,
    ui.icon({ name = save.problem and "alert" or "village", size = 26, color = save.problem and "bad" or "accent" }),
    ui.column({
      grow = 1,
      ui.row({ gap = 8, ui.text({ text = save.name, style = "strong", grow = 1, lines = 1 }), saved_at(save) }),
      details(save),
    }),
  })
end

local function tool(name, save, on_click)
  return ui.button({
    key = name,
    text = addon.t(name),
    padding_y = 3,
    label = addon.t(name .. ".label", { name = save.name }),
    tooltip = addon.t(name .. ".tooltip"),
    on_click = on_click,
  })
end

local function slot(name, save)
  return not save.problem and ui.slot({ key = name, name = name, props = { save = save.name }, gap = 4 })
end

local function choices(save)
  return {
    load_button(save),
    slot("menu.save_actions", save),
    tool("export", save, function() menu.request(app.export_save, { name = save.name }) end),
    tool("delete", save, function() doomed = save.name end),
  }
end

-- The harmless answer comes first, where the keyboard lands. Neither lies where a double click would land.
local function question(save)
  return ui.panel({
    style = "error",
    grow = 1,
    padding = 8,
    ui.text(addon.t("delete.question", { name = save.name })),
    ui.row({
      gap = 8,
      menu.button("keep", { on_click = spare }),
      menu.button("delete.confirm", { icon = "alert", on_click = function() delete(save.name) end }),
    }),
  })
end

local function save_row(save)
  local is_doomed = doomed == save.name
  return ui.column({
    key = save.name,
    gap = 4,
    live = true,
    ui.row({ gap = 4, is_doomed and question(save) or choices(save) }),
    not is_doomed and slot("menu.save_details", save),
  })
end

local function listing(saves)
  if #saves == 0 then return kit.empty(addon.t("load.none")) end
  return {
    addon.in_world() and ui.text({ text = addon.t("unsaved"), color = "warning" }),
    ui.column({ gap = 2, kit.map(saves, save_row) }),
  }
end

return function()
  local action = menu.button("import", { icon = "load", on_click = import })
  return menu.inner_page(addon.t("load.title"), listing(app.saves()), action)
end
