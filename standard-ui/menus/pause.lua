-- The pause menu, which holds the world still while it is open.
local added = require("pages.added")
local addon = require("steading.addon")
local app = require("steading.app")
local content = require("content")
local events = require("steading.events")
local founders = require("new_world.founders")
local kit = require("standard.kit")
local loading = require("pages.load")
local menu = require("menu")
local missing = require("pages.missing")
local options = require("pages.options")
local safe_mode = require("safe_mode")
local saving = require("pages.save")
local shortcut = require("shortcut")
local time = require("steading.time")
local ui = require("steading.ui")
local view = require("steading.view")
local ways_on = require("ways_on")

local state = addon.state("pause", { is_open = false, speed = 1 })

local pause = {}

local function open()
  state.is_open, state.speed = true, time.speed()
  time.set_speed(0)
  menu.go_to("main")
end

local function resume()
  state.is_open = false
  time.set_speed(state.speed)
end

events.on("standard.problems/show_saves", function()
  if not state.is_open then open() end
  loading.begin()
end)

local function main_page()
  return menu.main_page(addon.t("paused"), {
    menu.button(
      "resume",
      { icon = "play", style = "primary", tooltip = shortcut.tooltip("resume"), on_click = resume }
    ),
    safe_mode(),
    content.reminder(),
    menu.button("save", { icon = "save", on_click = function() saving.begin({ then_leave = false }) end }),
    menu.button("load", { icon = "load", on_click = loading.begin }),
    options.button(),
    added.buttons(),
    menu.button("save_and_leave", { icon = "home", on_click = function() saving.begin({ then_leave = true }) end }),
    menu.button("leave", { icon = "leave", on_click = menu.opener("leave") }),
    ui.slot({ name = "menu.world_options", gap = 4 }),
  })
end

local function leave_page()
  local confirm = menu.button("leave.confirm", { icon = "leave", on_click = app.leave })
  return menu.inner_page(addon.t("leave.title"), ui.text(addon.t("unsaved")), confirm)
end

local PAGES = {
  main = main_page,
  save = saving.page,
  load = loading.page,
  missing = missing.page,
  leave = leave_page,
  options = options.page,
  new_game = require("pages.new_game"),
}

-- An added page may have gone with its package.
local function open_page() return PAGES[menu.page()] or added.page(menu.page()) or main_page end

---The view of the menu, while it is open.
function pause.view() return state.is_open and open_page()() or nil end

---The view of the notice that content has changed. While the menu is open, that says so itself.
function pause.content_notice() return not state.is_open and content.notice() or nil end

---The view of the button that opens the menu.
function pause.button()
  return ui.button({
    label = addon.t("menu"),
    text = not kit.is_compact() and addon.t("menu"),
    icon = "menu",
    tooltip = shortcut.tooltip("menu"),
    padding_y = 3,
    on_click = open,
  })
end

---The view of the ways on from a settlement that has ended.
function pause.ending_buttons() return ways_on(open) end

---Steps back out of the menu, or opens it. While something is selected, the key is left to the inspector.
function pause.escape()
  if not state.is_open then
    if #view.selection() > 0 then return false end
    open()
  elseif open_page() == main_page then
    resume()
  elseif not founders.escape() then
    menu.go_to("main")
  end
end

return pause
