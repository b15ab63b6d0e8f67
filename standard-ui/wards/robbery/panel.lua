-- A robbery as it goes: its stages, what has been taken, how near the watch is, and whether to go on.
local addon = require("steading.addon")
local kit = require("standard.kit")
local pace = require("robbery.pace")
local query = require("steading.query")
local time = require("steading.time")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels.
local WIDEST, NARROWEST, MARGINS = 520, 300, 32
local FIGURE_WIDTH = 72
local RISKY_FROM = 0.4

local COLUMNS = { "minutes", "gain", "chance", "exposure" }

local function heading(theft)
  return ui.row({
    gap = 6,
    ui.portrait({ person = theft.id, size = 34 }),
    ui.column({
      grow = 1,
      kit.linked_text({ { text = theft.name, id = theft.id } }, { style = "strong", lines = 1 }),
      kit.linked_text({ { text = theft.business_name, id = theft.business } }, { style = "small", lines = 1 }),
    }),
    ui.icon({ name = "coin", size = 18, color = "accent" }),
    ui.text({ text = addon.t("robbery.loot", { loot = theft.loot }), style = "strong" }),
  })
end

local function caption(column)
  local name = "stage." .. column
  local tooltip = addon.t(name .. ".tooltip")
  return ui.text({ text = addon.t(name), tooltip = tooltip, style = "label", width = FIGURE_WIDTH, align = "end" })
end

local function stage_line(stage, is_next)
  local function figure(column)
    return ui.text({
      text = addon.t(("stage.%s.reading"):format(column), stage),
      color = column == "exposure" and stage.exposure >= RISKY_FROM and "bad",
      width = FIGURE_WIDTH,
      align = "end",
    })
  end
  local icon = stage.done and "check" or is_next and "right" or "clock"
  return ui.row({
    gap = 4,
    ui.icon({ name = icon, size = 14, color = is_next and "accent" or "muted" }),
    ui.text({ text = stage.name, style = is_next and "strong", color = stage.done and "muted", grow = 1, lines = 1 }),
    not stage.done and kit.map(COLUMNS, figure),
  })
end

local function stages(theft)
  local upcoming = kit.map(theft.stages, function(stage) return not stage.done and stage end)[1]
  return ui.column({
    ui.row({ gap = 4, justify = "end", kit.map(COLUMNS, caption) }),
    kit.map(theft.stages, function(stage) return stage_line(stage, stage == upcoming) end),
  })
end

local function latest_word(theft)
  local event = #theft.events > 0 and query.history.get({ id = theft.events[#theft.events] })
  return event and kit.linked_text(event.parts, { style = "story", lines = 2 })
end

local function clocks(theft)
  local watch = theft.watch_in and kit.note("bell", addon.t("robbery.alarm", { minutes = theft.watch_in }), "bad")
    or kit.note("shield", addon.t("robbery.quiet", { minutes = theft.watch_takes }))
  local thief = theft.waiting and addon.t("robbery.waiting", { minutes = theft.leaves_in })
    or addon.t(time.speed() == 0 and "robbery.paused" or "robbery.working")
  return ui.column({ grow = 1, live = true, watch, kit.note("clock", thief) })
end

local function turn(theft, verb, style)
  return kit.command_button({
    subject = "thefts",
    verb = verb,
    arguments = { person = theft.id },
    text = addon.t(verb),
    tooltip = addon.t(verb .. ".tooltip"),
    style = style,
    on_done = pace.review,
  })
end

local function panel(theft)
  local room = view.size().width - 2 * kit.side_width() - MARGINS
  return ui.panel({
    key = theft.id,
    width = math.max(NARROWEST, math.min(WIDEST, room)),
    padding = 8,
    gap = 4,
    heading(theft),
    stages(theft),
    latest_word(theft),
    ui.row({ gap = 6, clocks(theft), turn(theft, "press_on"), turn(theft, "get_away", "primary") }),
  })
end

-- There is room for only one, so a thief who is waiting comes before any who are busy.
return function()
  local theft = query.thefts.list({ sort = "waiting", descending = true, limit = 1 }).items[1]
  return theft and panel(theft)
end
