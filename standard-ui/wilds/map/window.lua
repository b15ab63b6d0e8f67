-- The world map: the land with what is known of it, the list of places, and what to do with the chosen one.
local addon = require("steading.addon")
local controls = require("map.controls")
local destination = require("planner.destination")
local draft = require("planner.draft")
local drawing = require("map.drawing")
local frame = require("map.frame")
local kit = require("standard.kit")
local known = require("known")
local legend = require("map.legend")
local pieces = require("pieces")
local places = require("map.places")
local pointing = require("map.pointing")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels: what the window holds besides the map itself.
local BESIDE_MAP, AROUND_MAP = 240, 156
local SMALLEST_MAP = 160

local LAYERS = "wilds.map_layers"
local IS_PLACE = { site = true, route = true, region = true }

-- `ground` is the unseen tile that was clicked last, which has no id to select.
local state = addon.state("map", { is_open = false })

local window = {}

---@return boolean
function window.is_open() return state.is_open end

---Opens or closes the map.
function window.toggle()
  state.is_open, state.ground = not state.is_open, nil
end

local function chosen()
  local id = view.selection()[1]
  local thing = id and query.things.get({ id = id })
  local is_place = thing and (IS_PLACE[thing.kind] or thing.kind == "settlement" and id ~= known.home().id)
  return is_place and thing or state.ground
end

local function choose_from_list(id)
  state.ground = nil
  view.select({ id })
  frame.centre_on(query.things.get({ id = id }) --[[@as steading.Thing]])
end

local function choose_from_map(tile, pixel)
  local id = pointing(tile, pixel)
  state.ground = not id and tile or nil
  view.select({ id })
end

local function land(side)
  local shown = frame.shown()
  local map = ui.map({
    label = addon.t("map.land"),
    width = side,
    height = side,
    x = shown.x,
    y = shown.y,
    span = shown.span,
    min_span = frame.NEAREST_SPAN,
    on_move = frame.move,
    shapes = drawing(shown, side, chosen()),
    on_click = function(x, y) choose_from_map({ x = x, y = y }, shown.span / side) end,
  })
  local props = { x = shown.x, y = shown.y, span = shown.span, side = side }
  local function layer(each) return ui.slot({ key = each.name, name = LAYERS, only = each.name, props = props }) end
  return ui.stack({ map, kit.map(ui.contributions(LAYERS), layer) })
end

-- The window would hide whatever the button leads to, so it closes.
local function way_out(name, icon, act)
  return ui.button({
    text = addon.t(name),
    icon = icon,
    tooltip = addon.t(name .. ".tooltip"),
    on_click = function()
      window.toggle()
      act()
    end,
  })
end

local function choice()
  local place = chosen()
  if not place then return ui.panel({ style = "inset", padding = 6, kit.empty(addon.t("map.unchosen")) }) end
  local function plan() draft.open(place.id and destination.of(place.id) or destination.at(place)) end
  return ui.panel({
    style = "inset",
    padding = 6,
    gap = 4,
    place.id and kit.link(place.id, { style = "strong" })
      or ui.text({ text = addon.t("map.unseen"), style = "strong" }),
    way_out("map.look", "locate", function() view.look_at(place) end),
    place.kind ~= "settlement"
      and way_out(place.id and "plan" or "map.scout", place.id and "flag" or "spyglass", plan),
  })
end

---The view of the window.
function window.view()
  if not state.is_open then return nil end
  local width, height = pieces.window_size()
  local side = math.max(math.min(width - BESIDE_MAP, height - AROUND_MAP), SMALLEST_MAP)
  return ui.window({
    title = addon.t("map.title"),
    width = width,
    height = height,
    resizable = false,
    on_close = window.toggle,
    ui.row({
      grow = 1,
      gap = 10,
      align = "stretch",
      ui.column({ width = side, gap = 6, controls(), land(side), legend() }),
      ui.column({ grow = 1, gap = 6, places(choose_from_list), choice() }),
    }),
  })
end

return window
