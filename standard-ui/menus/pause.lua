-- The pause menu, which holds the world still while it is open.
local addon = require("steading.addon")
local app = require("steading.app")
local menu = require("menu")
local saving = require("pages.save")
local time = require("steading.time")
local ui = require("steading.ui")
local view = require("steading.view")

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

local function main_page()
  return menu.main_page(addon.t("paused"), {
    menu.button("resume", { icon = "play", style = "primary", on_click = resume }),
    menu.button("save", { icon = "save", on_click = function() saving.begin({ then_leave = false }) end }),
    menu.button("load", { icon = "load", on_click = menu.opener("load") }),
    menu.button("keys", { icon = "console", on_click = menu.opener("keys") }),
    menu.button("save_and_leave", { icon = "home", on_click = function() saving.begin({ then_leave = true }) end }),
    menu.button("leave", { icon = "leave", on_click = menu.opener("leave") }),
  })
end

local function leave_page()
  local confirm = menu.button("leave.confirm", { icon = "leave", on_click = app.leave })
  return menu.inner_page(addon.t("leave.title"), ui.text(addon.t("unsaved")), confirm)
end

local PAGES = {
  main = main_page,
  save = saving.page,
  load = require("pages.load"),
  keys = require("pages.keys"),
  leave = leave_page,
}

---The view of the menu, while it is open.
function pause.view() return state.is_open and PAGES[menu.page()]() or nil end

---The view of the button that opens the menu.
function pause.button()
  return ui.button({
    text = addon.t("menu"),
    icon = "menu",
    tooltip = addon.t("menu.tooltip"),
    padding_y = 3,
    on_click = open,
  })
end

---Steps back out of the menu, or opens it. While something is selected, the key is left to the inspector.
function pause.escape()
  if not state.is_open then
    if #view.selection() > 0 then return false end
    open()
  elseif menu.page() == "main" then
    resume()
  else
    menu.go_to("main")
  end
end

return pause
