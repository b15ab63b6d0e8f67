-- The window of past parties, with the report of the chosen one beside them.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local report = require("reports.report")
local ui = require("steading.ui")

-- In pixels.
local LIST_WIDTH = 200

local state = addon.state("reports", { is_open = false })

local window = {}

---Opens the window at a party's report.
---@param party integer
function window.open(party)
  state.is_open, state.party = true, party
  ui.raise_window("reports")
end

local function toggle()
  state.is_open, state.party = not state.is_open, nil
end

input.action({
  id = "reports",
  title = addon.t("reports.action"),
  keys = { "u" },
  on_press = kit.raising("reports", toggle),
})

local function entry(party, is_chosen)
  return ui.button({
    key = party.id,
    style = "quiet",
    justify = "start",
    padding_x = 6,
    label = addon.t("reports.entry", { title = party.title, when = party.when }),
    tooltip = addon.t("reports.entry.tooltip"),
    selected = is_chosen,
    on_click = function() window.open(party.id) end,
    ui.column({
      grow = 1,
      ui.text({ text = party.title, style = "strong", lines = 2 }),
      ui.text({ text = party.when, style = "small" }),
    }),
  })
end

local function body()
  local parties = query.parties.list({ out = false }).items
  local chosen = kit.map(parties, function(party) return party.id == state.party and party end)[1] or parties[1]
  if not chosen then return kit.empty(addon.t("reports.empty")) end
  local entries = kit.map(parties, function(party) return entry(party, party == chosen) end)
  return ui.row({
    grow = 1,
    gap = 12,
    align = "stretch",
    ui.column({ width = LIST_WIDTH, ui.scroll({ gap = 2, entries }) }),
    ui.column({ grow = 1, ui.scroll({ key = chosen.id, gap = 10, report(chosen) }) }),
  })
end

---The view of the window.
function window.view()
  if not state.is_open then return nil end
  local size = kit.window_size()
  return ui.window({ title = addon.t("reports"), width = size.width, height = size.height, on_close = toggle, body() })
end

---The view of the button that opens it.
function window.button()
  return kit.icon_button({
    icon = "quill",
    label = addon.t("reports"),
    tooltip = kit.with_key(addon.t("reports.tooltip"), "reports"),
    selected = state.is_open,
    on_click = kit.raising("reports", toggle),
  })
end

return window
