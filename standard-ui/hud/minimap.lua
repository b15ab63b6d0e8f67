-- The land around the camera, from far above. A click moves the camera there.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local PADDING = 4
-- How many tiles it shows from side to side.
local SPAN = 220
-- The part of the map that the camera may roam before the map moves on.
local ROAMING_SHARE = 0.8
-- The heights of screen below which the map is a strip, and below which it leaves the whole side to an inspector.
local STRIP_BELOW, YIELDS_BELOW = 900, 700
local STRIP_HEIGHT, FULL_HEIGHT = 104, 190
-- In tiles.
local MARK_RADIUS = 5

local is_wanted = addon.setting({
  id = "minimap",
  title = addon.t("minimap.setting"),
  description = addon.t("minimap.setting.description"),
  type = "boolean",
  default = true,
})

local panel = addon.state("minimap", { is_open = true }, "profile")

local function toggle() panel.is_open = not panel.is_open end

input.action({ id = "minimap", title = addon.t("minimap.toggle"), keys = { "m" }, on_press = toggle })

local function fold_button()
  local label = addon.t(panel.is_open and "minimap.fold" or "minimap.unfold")
  return ui.button({
    key = "fold",
    icon = panel.is_open and "down" or "compass",
    label = label,
    tooltip = kit.with_key(label, "minimap"),
    padding = panel.is_open and 2 or 6,
    on_click = toggle,
  })
end

-- The map moves in whole strides from home. It then holds still under the pointer, and its land is seldom drawn anew.
local function middle(home, camera, tiles_shown)
  local stride = tiles_shown * ROAMING_SHARE
  return home + math.floor((camera - home) / stride + 0.5) * stride
end

-- A light ring on a dark one shows on any land.
local function selection_mark()
  local id = view.selection()[1]
  local thing = id and query.things.get({ id = id })
  if not thing then return nil end
  local function ring(color, width)
    local x, y = math.floor(thing.x + 0.5), math.floor(thing.y + 0.5)
    return { kind = "circle", x = x, y = y, radius = MARK_RADIUS, stroke = color, stroke_width = width }
  end
  return { ring("#2a1c10", 5), ring("accent", 2) }
end

local function land()
  local width = kit.side_width() - 2 * PADDING
  local height = view.size().height < STRIP_BELOW and STRIP_HEIGHT or FULL_HEIGHT
  local home, camera = query.settlements.list({ limit = 1 }).items[1], view.camera()
  return ui.map({
    label = addon.t("minimap"),
    tooltip = addon.t("minimap.tooltip"),
    width = width,
    height = height,
    span = SPAN,
    x = middle(home.x, camera.x, SPAN),
    y = middle(home.y, camera.y, SPAN * height / width),
    shapes = selection_mark(),
    on_click = function(x, y) view.look_at({ x = x, y = y }) end,
  })
end

return function()
  if not is_wanted() then return nil end
  if view.size().height < YIELDS_BELOW and #view.selection() > 0 then return nil end
  if not panel.is_open then return ui.row({ justify = "end", fold_button() }) end
  return ui.panel({
    style = "wood",
    padding = PADDING,
    ui.stack({ land(), ui.row({ align = "end", justify = "end", padding = 2, fold_button() }) }),
  })
end
