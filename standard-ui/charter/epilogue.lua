-- How the settlement ended, what led to that, and what became of each founder.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local time = require("steading.time")
local ui = require("steading.ui")

local PORTRAIT = 52

local state = addon.state("epilogue", { is_open = false })

local function open()
  kit.close_windows()
  state.is_open = true
end

local function close() state.is_open = false end

local function play_on()
  close()
  time.set_speed(1)
end

events.on("charter.fulfilled", function()
  time.set_speed(0)
  open()
end)

-- Sentences run on as one paragraph, in which names stay links.
local function paragraph(lines)
  local parts = {}
  for _, line in ipairs(lines) do
    if #parts > 0 then table.insert(parts, { text = " " }) end
    table.move(line.parts, 1, #line.parts, #parts + 1, parts)
  end
  return kit.linked_text(parts, { style = "story" })
end

local function life(founder)
  return ui.row({
    key = founder.person,
    gap = 10,
    align = "start",
    ui.portrait({ person = founder.person, size = PORTRAIT }),
    ui.column({
      grow = 1,
      gap = 2,
      ui.row({
        gap = 8,
        ui.text({ text = founder.name, style = "heading", grow = 1 }),
        ui.text({ text = addon.t("fate." .. founder.fate_id), style = "small" }),
      }),
      paragraph(founder.lines),
    }),
  })
end

local function turn_for_the_worse(event)
  return ui.row({
    key = event.id,
    gap = 6,
    kit.event_mark(event),
    ui.column({ grow = 1, ui.text({ text = event.when, style = "small" }), kit.linked_text(event.parts) }),
    kit.why_link(event.id),
  })
end

local epilogue = {}

---The view of the founders' lives, as far as they have come.
function epilogue.tab()
  local founders = kit.all(query.endings.epilogues, {})
  return #founders > 0 and ui.column({ gap = 12, kit.map(founders, life) }) or kit.empty(addon.t("founders.none"))
end

---The view of the button that opens the ending.
function epilogue.button()
  return ui.button({
    icon = "book",
    text = addon.t("ending.read"),
    tooltip = addon.t("ending.read.tooltip"),
    padding_x = 14,
    padding_y = 8,
    on_click = open,
  })
end

---The view of the ending's window.
function epilogue.window()
  local ending = state.is_open and query.endings.get({})
  if not ending then return nil end
  local size, is_fulfilled = kit.window_size(), ending.kind_id == "fulfilled"
  local way_out = is_fulfilled and "ending.play_on" or "ending.what_now"
  return ui.window({
    title = addon.t("ending." .. ending.kind_id),
    width = size.width,
    height = size.height,
    on_close = close,
    ui.scroll({
      grow = 1,
      gap = 14,
      paragraph(ending.summary),
      #ending.decline > 0 and kit.section(addon.t("ending.decline"), kit.map(ending.decline, turn_for_the_worse)),
      kit.section(addon.t("ending.founders"), epilogue.tab()),
    }),
    ui.row({
      justify = "end",
      ui.button({
        icon = "play",
        style = "primary",
        text = addon.t(way_out),
        tooltip = addon.t(way_out .. ".tooltip"),
        on_click = is_fulfilled and play_on or close,
      }),
    }),
  })
end

return epilogue
