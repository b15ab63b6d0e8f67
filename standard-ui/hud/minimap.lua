-- The land around the camera, from far above, with the sites that are known. A click or a drag moves the camera there.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local PADDING = 4
-- How many tiles it shows from side to side, at first and at the limits of the wheel.
local FIRST_SPAN, NEAREST_SPAN, FURTHEST_SPAN = 220, 55, 880
-- The part of the map that the camera may roam before the map moves on.
local ROAMING_SHARE = 0.8
-- The heights of screen below which the map is a strip, and below which it leaves the whole side to an inspector.
local STRIP_BELOW, YIELDS_BELOW = 900, 700
local STRIP_HEIGHT, FULL_HEIGHT = 104, 190
-- In tiles, at the first span.
local MARK_RADIUS, SITE_RADIUS = 5, 4
local OUTLINE = "#2a1c10"
local LARGEST_PAGE = 200

local is_wanted = addon.setting({
  id = "minimap",
  title = addon.t("minimap.setting"),
  description = addon.t("minimap.setting.description"),
  type = "boolean",
  default = true,
})

local panel = addon.state("minimap", { is_open = true, span = FIRST_SPAN }, "profile")

-- Its middle while the player drags over it. If it moved on meanwhile, the camera would run away from the pointer.
local held

local function zoom(steps)
  local span = panel.span * 2 ^ (steps / 2)
  panel.span = math.min(math.max(span, NEAREST_SPAN), FURTHEST_SPAN)
end

local function toggle()
  panel.is_open, held = not panel.is_open, nil
end

input.action({ id = "minimap", title = addon.t("minimap.toggle"), keys = { "shift+m" }, on_press = toggle })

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
    return {
      kind = "circle",
      x = x,
      y = y,
      radius = MARK_RADIUS * panel.span / FIRST_SPAN,
      stroke = color,
      stroke_width = width,
    }
  end
  return { ring(OUTLINE, 5), ring("accent", 2) }
end

-- A site never moves, so the list is read again only when its length changes.
local sites = {}

local function known_sites()
  local total = query.sites.list({ limit = 0 }).total
  if #sites == total then return sites end
  sites = {}
  for offset = 0, total - 1, LARGEST_PAGE do
    local page = query.sites.list({ offset = offset, limit = LARGEST_PAGE }).items
    table.move(page, 1, #page, offset + 1, sites)
  end
  return sites
end

local function site_mark(site)
  local x, y, reach = site.x, site.y, SITE_RADIUS * panel.span / FIRST_SPAN
  local points =
    { { x = x, y = y - reach }, { x = x + reach, y = y }, { x = x, y = y + reach }, { x = x - reach, y = y } }
  return { kind = "polygon", points = points, fill = "accent", stroke = OUTLINE, stroke_width = 1.5 }
end

local function marks(x, y, tiles_down)
  local shapes = selection_mark() or {}
  for _, site in ipairs(known_sites()) do
    local is_shown = math.abs(site.x - x) * 2 < panel.span and math.abs(site.y - y) * 2 < tiles_down
    if is_shown then shapes[#shapes + 1] = site_mark(site) end
  end
  return shapes[1] and shapes
end

local function land()
  local width = kit.side_width() - 2 * PADDING
  local height = view.size().height < STRIP_BELOW and STRIP_HEIGHT or FULL_HEIGHT
  local home, camera = query.settlements.list({ limit = 1 }).items[1], view.camera()
  local tiles_down = panel.span * height / width
  local middle_x, middle_y = middle(home.x, camera.x, panel.span), middle(home.y, camera.y, tiles_down)
  if held then
    middle_x, middle_y = held.x, held.y
  end
  local function drag(pointer)
    held = not pointer.is_done and { x = middle_x, y = middle_y } or nil
    view.look_at(pointer)
  end
  return ui.map({
    label = addon.t("minimap"),
    tooltip = addon.t("minimap.tooltip"),
    width = width,
    height = height,
    span = panel.span,
    x = middle_x,
    y = middle_y,
    shapes = marks(middle_x, middle_y, tiles_down),
    on_click = function(x, y) view.look_at({ x = x, y = y }) end,
    on_drag = drag,
    on_wheel = zoom,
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
