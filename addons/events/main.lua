-- A window on the events as they arrive. It listens while closed too, so it can be opened after the fact.
local addon = require("steading.addon")
local choice = require("dev.kit.choice")
local events = require("steading.events")
local kit = require("standard.kit")
local log = require("log")
local pretty = require("dev.kit.pretty")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")

local state = addon.state("viewer", { filter = "", is_paused = false })

-- The entry itself is held, so it can still be read once the log has forgotten it.
---@type events.Entry?
local selected

local function set_filter(text)
  state.filter = text
  log.set_filter(text)
end

local function clear()
  selected = nil
  log.clear()
end

local function controls()
  local passed, kept = log.counts()
  return ui.row({
    gap = 6,
    ui.input({
      label = addon.t("filter"),
      placeholder = addon.t("filter"),
      tooltip = addon.t("filter.tooltip"),
      grow = 1,
      value = state.filter,
      on_change = set_filter,
    }),
    ui.text({ text = addon.t("count", { passed = passed, kept = kept }), style = "small" }),
    ui.checkbox({
      label = addon.t("pause"),
      tooltip = addon.t("pause.tooltip"),
      value = state.is_paused,
      on_change = function(value) state.is_paused = value end,
    }),
    ui.button({ text = addon.t("clear"), tooltip = addon.t("clear.tooltip"), on_click = clear }),
  })
end

local function name_of(entry) return addon.t("entry", { number = entry.number, kind = entry.kind }) end

local function row(index)
  local entry = log.entry(index)
  if not entry then return nil end
  return choice({
    key = entry.number,
    label = name_of(entry),
    tooltip = addon.t("entry.tooltip"),
    selected = entry == selected,
    on_click = function() selected = entry ~= selected and entry or nil end,
  }, {
    ui.text({ text = entry.time, style = "code", color = "muted", width = 46, lines = 1 }),
    ui.text({ text = entry.kind, style = "code", color = "link", width = 180, lines = 1 }),
    ui.text({ text = entry.summary, style = "small", grow = 1, lines = 1 }),
  })
end

local function record_panel(entry)
  return ui.panel({
    style = "inset",
    padding = 8,
    height = 200,
    ui.text({ text = name_of(entry), style = "strong" }),
    ui.scroll({ key = entry.number, ui.text({ text = pretty(entry.record), style = "code" }) }),
  })
end

local function body()
  local passed, kept = log.counts()
  return {
    controls(),
    passed == 0 and kit.empty(addon.t(kept == 0 and "none" or "none.filtered")),
    ui.list({ key = "entries", label = addon.t("list"), grow = 1, count = passed, row = row }),
    selected and record_panel(selected),
  }
end

log.set_filter(state.filter)
events.on("*", function(record, kind)
  if not state.is_paused then log.add(record, kind) end
end)
tool({ icon = "flag", key = "f4", width = 660, height = 500, body = body })
