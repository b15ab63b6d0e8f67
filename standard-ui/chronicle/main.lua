-- The chronicle: what has happened, newest first.
local addon = require("steading.addon")
local entries = require("entries")
local filters = require("filters")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local seasons = require("seasons")
local ui = require("steading.ui")

local LINE_HEIGHT, HEADLINE_BORDER = 26, 4

local panel = addon.state("panel", { is_open = true })

local function toggle() panel.is_open = not panel.is_open end

local function fold_button()
  local label = addon.t(panel.is_open and "fold" or "unfold")
  return kit.icon_button({
    icon = panel.is_open and "down" or "up",
    label = label,
    tooltip = kit.with_key(label, "toggle"),
    on_click = toggle,
  })
end

local function card(actions, body)
  return kit.card({
    title = addon.t("title"),
    icon = "chronicle",
    actions = { actions, seasons.button(), fold_button() },
    body,
  })
end

local function lines_shown()
  if kit.is_narrow() then return 3 end
  return kit.is_compact() and 4 or 5
end

-- Talk would push news off the first page within the hour, so the latest that is not on it is kept above it.
local function headline(page, about)
  if page.number > 1 or page.total == 0 then return nil end
  local oldest_shown = page.items[#page.items].id
  for _, event in ipairs(query.history.list({ notable = true, about = about, limit = #page.items + 1 }).items) do
    if event.id < oldest_shown then return entries.headline(event) end
  end
end

local function chronicle()
  if not panel.is_open then return card() end
  local lines = lines_shown()
  local filter, subject = filters.current()
  local size = filters.is_mixed() and lines - 1 or lines
  local page =
    kit.page({ name = "chronicle", list = query.history.list, filter = filter, subject = subject, size = size })
  local pager = kit.pager(page, { previous = addon.t("newer"), next = addon.t("older"), no_more = addon.t("no_more") })
  local rows = page.total > 0 and kit.map(page.items, entries.row) or kit.empty(filters.why_empty())
  -- A set height keeps the controls still while entries of different lengths come and go.
  local body = ui.scroll({
    key = page.number,
    label = addon.t("entries"),
    height = lines * LINE_HEIGHT + HEADLINE_BORDER,
    filters.is_mixed() and headline(page, filter.about),
    rows,
  })
  if kit.is_narrow() then return card(pager, { ui.row({ justify = "between", filters.controls() }), body }) end
  return card({ filters.controls(), pager }, body)
end

ui.declare_slot({
  name = "chronicle.entry",
  description = "At the end of each entry of the chronicle.",
  props = { event = "The event's id." },
})
ui.contribute({ slot = "hud.bottom", id = "panel", order = 10, view = chronicle })
ui.contribute({ slot = "windows", id = "seasons", order = 10, view = seasons.window })
ui.contribute({ slot = "hud.ending", id = "read", order = 10, view = seasons.ending_button })
input.action({ id = "toggle", title = addon.t("toggle"), keys = { "c" }, on_press = toggle })
kit.close_on_escape(addon.t("close_window"))
