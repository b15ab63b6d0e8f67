-- The window that tells each season in brief, and offers the whole chronicle as a page to keep.
local addon = require("steading.addon")
local app = require("steading.app")
local entries = require("entries")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local window = addon.state("seasons", { is_open = false })
local export_problem = nil

local seasons = {}

local function toggle() window.is_open = not window.is_open end

local function export()
  app.export_chronicle({ on_done = function(problem) export_problem = problem end })
end

local function digest(season)
  return ui.column({
    key = season.tick,
    gap = 2,
    ui.text({ text = season.title, style = "heading" }),
    ui.text({ text = season.summary, style = "quote" }),
    kit.map(season.highlights, entries.row),
  })
end

---The button that opens the window.
---@return steading.Widget
function seasons.button()
  return kit.icon_button({
    icon = "book",
    label = addon.t("seasons"),
    tooltip = addon.t("seasons.tooltip"),
    selected = window.is_open,
    on_click = toggle,
  })
end

---The button that opens it once the settlement has ended.
---@return steading.Widget
function seasons.ending_button()
  return ui.button({
    text = addon.t("ending"),
    icon = "book",
    padding_y = 8,
    tooltip = addon.t("seasons.tooltip"),
    on_click = toggle,
  })
end

---The view of the window.
function seasons.window()
  if not window.is_open then return nil end
  local size = kit.window_size()
  return ui.window({
    title = addon.t("seasons"),
    width = size.width,
    height = size.height,
    on_close = toggle,
    ui.row({
      gap = 8,
      ui.text({ text = export_problem or addon.t("seasons.note"), style = "small", grow = 1 }),
      ui.button({ icon = "save", text = addon.t("export"), tooltip = addon.t("export.tooltip"), on_click = export }),
    }),
    kit.list({
      label = addon.t("seasons.list"),
      list = query.history.digests,
      gap = 14,
      row = digest,
      empty = kit.empty(addon.t("seasons.none")),
    }),
  })
end

return seasons
