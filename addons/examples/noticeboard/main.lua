-- A window of every open job.
local addon = require("steading.addon")
local chart = require("chart")
local input = require("steading.input")
local kit = require("standard.kit")
local notice = require("notice")
local query = require("steading.query")
local ui = require("steading.ui")

local window = addon.state("window", { is_open = false })

local function toggle() window.is_open = not window.is_open end

-- The list asks only for the rows in view, and each fetches its own job, so a long list costs no more than a short.
local function row(index)
  local job = query.work.list({ offset = index - 1, limit = 1 }).items[1]
  return job and notice(job)
end

local function window_view()
  if not window.is_open then return nil end
  local count = query.work.list({ limit = 0 }).total
  return ui.window({
    title = addon.t("title"),
    width = 420,
    on_close = toggle,
    ui.row({
      gap = 16,
      justify = "center",
      ui.image({ source = "assets/board.png", width = 96, label = addon.t("picture") }),
      chart(),
    }),
    count == 0 and kit.empty(addon.t("none")),
    ui.list({ key = "jobs", label = addon.t("list"), max_height = 280, count = count, row = row }),
  })
end

local function toolbar_button()
  return ui.button({
    text = addon.t("button"),
    icon = "hammer",
    tooltip = addon.t("button.tooltip", { key = input.keys("toggle")[1] or "none" }),
    selected = window.is_open,
    on_click = toggle,
  })
end

input.action({ id = "toggle", title = addon.t("toggle"), keys = { "alt+j" }, on_press = toggle })
ui.contribute({ slot = "windows", id = "window", view = window_view })
ui.contribute({ slot = "hud.toolbar", id = "toggle", view = toolbar_button })
