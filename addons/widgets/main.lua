-- A window that tells where a widget came from.
local addon = require("steading.addon")
local details = require("details")
local dev = require("steading.dev")
local kit = require("standard.kit")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")

local function point() dev.inspect(true) end

local function let_go() dev.inspect(false) end

local function controls(is_choosing, parent)
  return ui.row({
    gap = 6,
    ui.button({
      text = addon.t("point"),
      icon = "locate",
      tooltip = addon.t("point.tooltip"),
      selected = is_choosing,
      on_click = point,
    }),
    ui.button({
      text = addon.t("parent"),
      icon = "up",
      tooltip = addon.t(parent and "parent.tooltip" or "parent.none"),
      disabled = not parent,
      on_click = function() dev.inspect(parent) end,
    }),
    is_choosing and ui.text({ text = addon.t("choosing"), style = "small", grow = 1 }),
  })
end

local function body()
  local inspected = dev.inspected()
  local widget = inspected.widget and dev.widget(inspected.widget)
  return {
    controls(inspected.choosing, widget and widget.parent),
    widget and details(widget) or kit.empty(addon.t(inspected.widget and "gone" or "none")),
  }
end

tool({ icon = "eye", key = "f3", width = 500, height = 460, body = body, on_open = point, on_close = let_go })
