-- Choosing where an outpost will stand: roughly on a small map, or to the tile on the land itself.
local addon = require("steading.addon")
local kit = require("standard.kit")
local markets = require("markets.known")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- In tiles. The map takes in all the ground that is near enough to home.
local MAP_SPAN = 1280
-- A site lies beyond the settlement's own land, so the camera draws well back.
local FAR_ZOOM = 0.12
-- These are fixed, since the land does not change with the theme.
local ALLOWED, REFUSED, TAKEN = "#9be37a", "#e2523c", "#ffd257"

local state = addon.state("site", {})
---@type fun()?
local withdraw_pick
-- Where the player was looking when the pick began.
local camera_before

local site = {}

---@return { x: integer, y: integer }?
function site.chosen() return state.tile end

---Leaves no site chosen.
function site.forget() state.tile = nil end

-- The map may reach past the world's edge, where the camera cannot go.
local function whole(tiles) return math.max(math.floor(tiles + 0.5), 0) end

local function choose(x, y) state.tile = { x = whole(x), y = whole(y) } end

local function land_around(middle, range, color)
  return {
    kind = "rect",
    x = middle.x - range,
    y = middle.y - range,
    width = 2 * range,
    height = 2 * range,
    stroke = color,
  }
end

-- Gives the land that an outpost there would have, and the words for whether it could.
local function survey(tile)
  local found = query.outposts.site({ x = tile.x, y = tile.y })
  local land = land_around(tile, found.range, found.refusal and REFUSED or ALLOWED)
  if found.refusal then return land, kit.note("ban", found.refusal, "bad") end
  return land, kit.note("check", addon.t("site.allowed"), "good")
end

local function preview(tile)
  local land, verdict = survey(tile)
  return {
    ui.shapes({ shapes = { land } }),
    ui.anchor({ x = tile.x, y = tile.y, ui.panel({ padding_x = 8, padding_y = 2, verdict }) }),
  }
end

local function stop_picking()
  if withdraw_pick then withdraw_pick() end
  withdraw_pick = nil
  view.look_at(camera_before)
  kit.open_window("outposts")
end

local function pick_on_the_land()
  local middle = state.tile or markets.home()
  if withdraw_pick then withdraw_pick() end
  camera_before = view.camera()
  kit.close_windows()
  view.look_at({ x = middle.x, y = middle.y, zoom = FAR_ZOOM })
  withdraw_pick = view.pick({
    kind = "point",
    preview = preview,
    on_cancel = stop_picking,
    on_pick = function(tile)
      choose(tile.x, tile.y)
      stop_picking()
    end,
  })
end

---The map, the verdict on the chosen site, and the button that picks one on the land.
---@return steading.Widget
function site.chooser()
  local side = kit.is_compact() and 230 or 320
  local shapes = kit.map(
    kit.all(query.settlements.list),
    function(each) return land_around(each, each.range, TAKEN) end
  )
  local verdict
  if state.tile then
    shapes[#shapes + 1], verdict = survey(state.tile)
  end
  return ui.column({
    width = side,
    gap = 6,
    ui.map({
      label = addon.t("site.map"),
      width = side,
      height = side,
      span = MAP_SPAN,
      shapes = shapes,
      on_click = choose,
    }),
    ui.button({
      text = addon.t("site.pick"),
      tooltip = addon.t("site.pick.tooltip"),
      icon = "pin",
      padding_y = 3,
      on_click = pick_on_the_land,
    }),
    verdict or ui.text({ text = addon.t("site.advice"), style = "small" }),
  })
end

---The view that says what a click on the land will do, while the window is out of the way.
function site.notice()
  if not withdraw_pick then return nil end
  return kit.card({
    title = addon.t("site.title"),
    icon = "campfire",
    actions = kit.icon_button({ icon = "close", label = addon.t("site.cancel"), on_click = stop_picking }),
    ui.text({ text = addon.t("site.advice"), style = "small" }),
  })
end

return site
