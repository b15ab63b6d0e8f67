-- The title screen.
local added = require("pages.added")
local addon = require("steading.addon")
local app = require("steading.app")
local founders = require("new_world.founders")
local loading = require("pages.load")
local menu = require("menu")
local missing = require("pages.missing")
local safe_mode = require("safe_mode")
local ui = require("steading.ui")

local front_end = {}

local function newest_readable_save()
  for _, save in ipairs(app.saves()) do
    if not save.problem then return save end
  end
end

local function main_page()
  local save = newest_readable_save()
  return menu.main_page(nil, {
    safe_mode(),
    menu.button("continue", {
      icon = "play",
      style = save and "primary",
      tooltip = save and addon.t("continue.tooltip", { name = save.name, when = save.when }),
      obstacle = not save and addon.t("continue.none") or nil,
      on_click = function() missing.open(save) end,
    }),
    menu.button("new_game", { icon = "spring", style = not save and "primary", on_click = menu.opener("new_game") }),
    menu.button("load", { icon = "load", on_click = loading.begin }),
    added.buttons(),
    menu.button("credits", { icon = "quill", on_click = menu.opener("credits") }),
  })
end

local PAGES = {
  main = main_page,
  new_game = require("pages.new_game"),
  load = loading.page,
  missing = missing.page,
  credits = require("pages.credits"),
}

-- An added page may have gone with its package.
local function open_page() return PAGES[menu.page()] or added.page(menu.page()) or main_page end

local function banner()
  return ui.panel({
    style = "tag",
    align = "center",
    padding_x = 44,
    gap = 0,
    ui.text({ text = addon.t("title"), style = "banner" }),
    ui.text({ text = addon.t("motto"), style = "quote" }),
  })
end

local function fault()
  local status = app.status()
  if status.state ~= "faulted" then return nil end
  return ui.panel({
    style = "error",
    width = 480,
    ui.text({ text = addon.t("fault.title"), style = "heading", color = "bad" }),
    ui.text({ text = status.reason, lines = 4 }),
    ui.text({ text = addon.t("fault.remedy"), style = "small" }),
  })
end

---The view of the whole screen.
function front_end.view()
  local page = open_page()
  return ui.column({
    grow = 1,
    align = "center",
    justify = "center",
    padding = 12,
    gap = 16,
    page == main_page and { banner(), fault() },
    page(),
  })
end

---Goes back to the title, or passes the key on if that is showing.
function front_end.escape()
  if open_page() == main_page then return false end
  if not founders.escape() then menu.go_to("main") end
end

return front_end
