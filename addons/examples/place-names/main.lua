-- Lets the player mark out a stretch of land and name it.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local overlay = require("overlay")
local places = require("places")
local ui = require("steading.ui")
local view = require("steading.view")

local window = addon.state("window", { is_open = false })

-- A pick ends with the Lua state that asked for it, so these are plain variables and not kept over a reload.
local is_picking, just_added = false, nil

local function toggle()
  window.is_open, just_added = not window.is_open, nil
end

local function mark_out()
  view.pick({
    kind = "area",
    preview = overlay.preview,
    on_pick = function(area)
      is_picking, just_added = false, places.add(area)
    end,
    on_cancel = function() is_picking = false end,
  })
  is_picking = true
end

local function row(place)
  local unnamed = addon.t("unnamed", { number = place.number })
  local called = { name = place.name ~= "" and place.name or unnamed }
  return ui.row({
    key = place.number,
    gap = 4,
    ui.input({
      label = addon.t("name", { number = place.number }),
      placeholder = unnamed,
      tooltip = addon.t("name.tooltip"),
      grow = 1,
      autofocus = place == just_added,
      value = place.name,
      on_change = function(name) place.name = name end,
    }),
    kit.icon_button({
      icon = "locate",
      label = addon.t("visit", called),
      on_click = function() view.look_at(places.middle(place)) end,
    }),
    kit.icon_button({
      icon = "close",
      label = addon.t("forget", called),
      on_click = function() places.remove(place) end,
    }),
  })
end

-- It steps aside during a pick, since it may be covering the very spot.
local function window_view()
  if not window.is_open or is_picking then return nil end
  return ui.window({
    title = addon.t("title"),
    width = 340,
    on_close = toggle,
    #places.all() == 0 and kit.empty(addon.t("none")),
    ui.scroll({ max_height = 260, gap = 4, kit.map(places.all(), row) }),
    ui.button({
      text = addon.t("mark"),
      style = "primary",
      tooltip = addon.t(places.is_full() and "mark.full" or "mark.how"),
      disabled = places.is_full(),
      on_click = mark_out,
    }),
  })
end

local function hint() return is_picking and ui.panel({ live = true, ui.text(addon.t("mark.how")) }) end

local function toolbar_button()
  return ui.button({
    text = addon.t("button"),
    icon = "compass",
    tooltip = addon.t("button.tooltip", { key = input.keys("toggle")[1] or "none" }),
    selected = window.is_open,
    on_click = toggle,
  })
end

input.action({ id = "toggle", title = addon.t("toggle"), keys = { "alt+n" }, on_press = toggle })
ui.contribute({ slot = "world", id = "overlay", view = overlay.places })
ui.contribute({ slot = "windows", id = "window", view = window_view })
ui.contribute({ slot = "hud.alerts", id = "hint", view = hint })
ui.contribute({ slot = "hud.toolbar", id = "toggle", view = toolbar_button })
