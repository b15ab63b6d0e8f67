-- The encyclopedia, as a window with a key and as a page of the pause menu. Both are open at the same place.
local addon = require("steading.addon")
local book = require("book")
local bookmark = require("bookmark")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local sections = require("sections")
local ui = require("steading.ui")

local state = addon.state("window", { is_open = false })

local function toggle() state.is_open = not state.is_open end

local function window()
  if not state.is_open then return nil end
  local size = kit.window_size()
  return ui.window({ title = addon.t("title"), width = size.width, height = size.height, on_close = toggle, book() })
end

local function menu_page(room) return ui.column({ height = room.height, gap = 8, book() }) end

local function link(props)
  local definition = sections.of(props.kind) and query.catalog.get({ kind = props.kind, id = props.id })
  if not definition then return nil end
  local label = addon.t("look_up", { name = definition.name })
  return kit.icon_button({
    icon = "help",
    label = label,
    tooltip = kit.with_key(label, "toggle"),
    on_click = function()
      bookmark.turn_to(props.kind, props.id)
      state.is_open = true
      ui.raise_window("window")
    end,
  })
end

input.action({
  id = "toggle",
  title = addon.t("toggle"),
  keys = { "shift+h" },
  on_press = kit.raising("window", toggle),
})
kit.close_on_escape(addon.t("close_window"))
ui.contribute({ slot = "windows", id = "window", view = window })
ui.contribute({
  slot = "menu.pages",
  id = "page",
  title = addon.t("title"),
  icon = "book",
  order = 5,
  view = menu_page,
})

ui.declare_slot({
  name = "encyclopedia.link",
  description = "Place this to show a button that opens the encyclopedia at an entry. With no such entry it is empty.",
  props = { kind = "A kind of content, such as `goods`.", id = "The definition's id." },
})
ui.contribute({ slot = "encyclopedia.link", id = "link", view = link })
