-- One save in the list, and what can be done with it.
local addon = require("steading.addon")
local app = require("steading.app")
local events = require("steading.events")
local menu = require("menu")
local missing = require("pages.missing")
local real_date = require("real_date")
local ui = require("steading.ui")

-- The name of the save that the player is being asked about deleting.
local doomed

local function spare() doomed = nil end

events.on(addon.id .. "/page_closed", spare)

local function delete(name)
  spare()
  menu.request(app.delete_save, { name = name }, function() menu.tell(addon.t("delete.done", { name = name })) end)
end

local function details(save)
  if save.problem then return ui.text({ text = save.problem, style = "small", color = "bad" }) end
  local facts = { settlement = save.settlement, residents = save.residents, when = save.when }
  return { ui.text({ text = addon.t("load.details", facts), style = "small" }), missing.packages_of(save) }
end

local function saved_at(save) return save.saved_at and ui.text({ text = real_date(save.saved_at), style = "small" }) end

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
    on_click = function() missing.open(save) end,
    ui.icon({
      name = save.problem and "alert" or save.is_autosave and "reload" or "village",
      size = 26,
      color = save.problem and "bad" or "accent",
    }),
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

---@param save table As `app.saves` gives it.
---@return steading.Widget
return function(save)
  local is_doomed = doomed == save.name
  return ui.column({
    key = save.name,
    gap = 4,
    live = true,
    ui.row({ gap = 4, is_doomed and question(save) or choices(save) }),
    not is_doomed and slot("menu.save_details", save),
  })
end
