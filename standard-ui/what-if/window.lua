-- The window that compares the branch with its twin.
local addon = require("steading.addon")
local app = require("steading.app")
local chronicles = require("chronicles")
local kit = require("standard.kit")
local link_names = require("link_names")
local orders = require("orders")
local ui = require("steading.ui")

local MOST_EVENTS = 40

local state = addon.state("window", { is_open = false, has_small_talk = false })

-- The twin cannot be had back, so the player is asked twice.
local is_ending = false

local window = {}

---@return boolean
function window.is_open() return state.is_open end

---Opens the window, or closes it.
function window.toggle()
  state.is_open, is_ending = not state.is_open, false
end

local function finish()
  window.toggle()
  app.end_what_if()
end

local function button(name, on_click)
  local tooltip = addon.t(name .. ".tooltip")
  return ui.button({ key = name, text = addon.t(name), tooltip = tooltip, padding_y = 3, on_click = on_click })
end

-- The harmless answer lies where a double click would land.
local function question(comparison)
  local waiting = comparison.running and comparison.waiting or 0
  return {
    ui.text({ text = addon.t("end.question", { waiting = waiting }), color = "warning", grow = 1 }),
    button("end.confirm", finish),
    button("end.cancel", function() is_ending = false end),
  }
end

local function controls()
  return {
    ui.checkbox({
      label = addon.t("small_talk"),
      tooltip = addon.t("small_talk.tooltip"),
      value = state.has_small_talk,
      on_change = function(value) state.has_small_talk = value end,
    }),
    button("end", function() is_ending = true end),
  }
end

local function span(comparison)
  local values = { save = comparison.save, since = comparison.since, last = comparison.through }
  return ui.text({ text = addon.t(comparison.running and "span.running" or "span.over", values), style = "small" })
end

---The view of the window, while it is open.
---@return steading.Widget?
function window.view()
  local is_notable_only = not state.has_small_talk
  local comparison = state.is_open and app.comparison({ notable = is_notable_only, limit = MOST_EVENTS })
  if not comparison then return nil end
  link_names(comparison, { notable = is_notable_only or nil, limit = MOST_EVENTS })
  local size = kit.window_size()
  return ui.window({
    title = addon.t("title"),
    width = size.width,
    height = size.height,
    on_close = window.toggle,
    span(comparison),
    orders(comparison),
    chronicles.headings(comparison),
    chronicles.parting(comparison),
    ui.scroll({ key = "events", grow = 1, gap = 8, chronicles.events(comparison, MOST_EVENTS) }),
    ui.row({
      key = "footer",
      gap = 8,
      justify = "between",
      live = true,
      is_ending and question(comparison) or controls(),
    }),
  })
end

return window
