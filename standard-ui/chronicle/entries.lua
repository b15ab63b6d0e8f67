-- One entry of the chronicle, and the window that traces what led to it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local mark = require("marks")
local query = require("steading.query")
local ui = require("steading.ui")

-- The ids of the events that the player has opened, each a cause of the one before.
local trail = addon.state("trail", {})

local entries = {}

local function close()
  for index = #trail, 1, -1 do
    trail[index] = nil
  end
end

local function causes_button(event, label, on_click)
  if #event.causes == 0 then return nil end
  return kit.icon_button({
    icon = "search",
    label = addon.t(label, { text = event.text }),
    tooltip = addon.t("causes.title"),
    on_click = on_click,
  })
end

---One line of the chronicle.
---@param event table As `query.history.list` gives it.
---@return steading.Widget
function entries.row(event)
  local function open()
    close()
    trail[1] = event.id
  end
  local is_narrow = kit.is_narrow()
  local stamp = is_narrow and event.time or addon.t("stamp", { day = event.day, time = event.time })
  return ui.row({
    key = event.id,
    gap = 6,
    min_height = 26,
    ui.text({ text = stamp, style = "small", min_width = is_narrow and 34 or 84, lines = 1, tooltip = event.when }),
    mark(event.kind),
    kit.linked_text(event.parts, { style = "story", grow = 1 }),
    ui.slot({ name = "chronicle.entry", props = { event = event.id }, gap = 4 }),
    causes_button(event, "causes.open", open),
  })
end

local function telling(event)
  return ui.column({
    grow = 1,
    ui.text({ text = event.when, style = "small" }),
    kit.linked_text(event.parts, { style = "story" }),
  })
end

local function cause_row(id)
  local event = query.history.get({ id = id })
  if not event then
    return ui.text({ key = id, text = addon.t("causes.forgotten"), style = "quote", color = "muted" })
  end
  local function go_deeper() table.insert(trail, id) end
  return ui.row({
    key = id,
    gap = 8,
    mark(event.kind),
    telling(event),
    causes_button(event, "causes.deeper", go_deeper),
  })
end

local function back_button()
  local function go_back() table.remove(trail) end
  return ui.row({
    ui.button({ text = addon.t("causes.back"), tooltip = addon.t("causes.back.tooltip"), on_click = go_back }),
  })
end

---The view of the opened event and its causes.
function entries.causes_window()
  if #trail == 0 then return nil end
  local event = query.history.get({ id = trail[#trail] })
  return ui.window({
    title = addon.t("causes.title"),
    width = 440,
    on_close = close,
    event and {
      ui.panel({ style = "inset", padding = 8, ui.row({ gap = 8, mark(event.kind), telling(event) }) }),
      kit.section(addon.t("causes.because"), kit.map(event.causes, cause_row)),
    } or kit.empty(addon.t("causes.forgotten")),
    #trail > 1 and back_button(),
  })
end

return entries
