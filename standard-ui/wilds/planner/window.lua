-- The expedition planner: where and why on the left, who on the right.
local addon = require("steading.addon")
local candidates = require("planner.candidates")
local destination = require("planner.destination")
local draft = require("planner.draft")
local forecast = require("planner.forecast")
local kit = require("standard.kit")
local party = require("planner.party")
local pieces = require("pieces")
local ui = require("steading.ui")
local way = require("planner.way")

-- The left side's part of the window's width, and the map's part of its height.
local LEFT_SHARE, MAP_SHARE = 0.4, 0.24
local CAPTION_WIDTH = 44
-- A select's option needs a value, and a bare tile has no id.
local BARE_TILE = 0

local window = {}

---@return boolean
function window.is_open() return draft.state.is_open end

---Opens or closes the planner.
function window.toggle()
  if window.is_open() then return draft.close() end
  draft.open()
end

local function field(name, value, options, on_change)
  return ui.row({
    gap = 6,
    ui.text({ text = addon.t(name), style = "label", min_width = CAPTION_WIDTH }),
    ui.select({
      label = addon.t(name),
      tooltip = addon.t(name .. ".tooltip"),
      grow = 1,
      value = value,
      options = options,
      on_change = on_change,
    }),
  })
end

local function destination_field()
  local to = draft.state.destination
  local value = to.target or BARE_TILE
  local options = kit.map(destination.options(), function(option) return option.value ~= value and option end)
  table.insert(options, 1, { value = value, text = to.name })
  return field(
    "destination",
    value,
    options,
    function(id) draft.set_destination(id ~= BARE_TILE and destination.of(id) or nil) end
  )
end

local function aim_field()
  local options = kit.map(draft.state.destination.aims, function(aim) return { value = aim.id, text = aim.name } end)
  return field("aim", draft.state.aim, options, draft.set_aim)
end

local function footer()
  local refusal = draft.plan().refusal
  return ui.row({
    gap = 8,
    ui.text({ text = refusal or addon.t("send.ready"), style = "small", color = refusal and "warning", grow = 1 }),
    ui.button({
      text = addon.t("send"),
      icon = "flag",
      style = "primary",
      tooltip = refusal or addon.t("send.tooltip"),
      disabled = refusal ~= nil,
      on_click = draft.send,
    }),
  })
end

---The view of the window.
function window.view()
  if not window.is_open() then return nil end
  local width, height = pieces.window_size()
  local left_width = math.floor(width * LEFT_SHARE)
  return ui.window({
    title = addon.t("planner.title"),
    width = width,
    height = height,
    resizable = false,
    on_close = draft.close,
    ui.row({
      grow = 1,
      gap = 10,
      align = "stretch",
      ui.column({
        width = left_width,
        gap = 6,
        destination_field(),
        aim_field(),
        way(left_width, math.floor(height * MAP_SHARE)),
        ui.scroll({ gap = 5, forecast(draft.plan().forecast, #draft.state.people) }),
      }),
      ui.column({ grow = 1, gap = 6, party(), candidates() }),
    }),
    footer(),
  })
end

return window
