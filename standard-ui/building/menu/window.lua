-- The build menu: its pages, and the button and key that open it.
local addon = require("steading.addon")
local family_page = require("menu.family")
local hand = require("tools.hand")
local input = require("steading.input")
local kit = require("standard.kit")
local roads_page = require("menu.roads")
local ui = require("steading.ui")
local view = require("steading.view")
local zones_page = require("menu.zones")

local WIDTH, HEIGHT, MARGIN = 660, 420, 16
local PAGES_WIDTH = 118

local PAGES = {
  { id = "shelter", icon = "home", body = family_page },
  { id = "food", icon = "food", body = family_page },
  { id = "storage", icon = "crate", body = family_page },
  { id = "craft", icon = "anvil", body = family_page },
  { id = "health", icon = "medicine", body = family_page },
  { id = "civic", icon = "village", body = family_page },
  { id = "safety", icon = "shield", body = family_page },
  { id = "roads", icon = "road", body = roads_page },
  { id = "zones", icon = "flag", body = zones_page },
}

local state = addon.state("menu", { is_open = false, page = 1 })

local menu = {}

local function toggle()
  hand.put_down()
  state.is_open = not state.is_open
end

local function is_open() return state.is_open end

local function close() state.is_open = false end

-- The menu would hide the land that the tool is for.
local function take(tool)
  close()
  hand.take(tool)
end

input.action({ id = "build", title = addon.t("menu.action"), keys = { "b" }, on_press = kit.raising("menu", toggle) })
kit.close_on_escape(addon.t("menu.close"))

local function page_button(page, index)
  return ui.button({
    key = page.id,
    text = addon.t("page." .. page.id),
    icon = page.icon,
    tooltip = addon.t("page." .. page.id .. ".tooltip"),
    style = "tab",
    justify = "start",
    selected = index == state.page,
    on_click = function() state.page = index end,
  })
end

---The view of the menu, while it is open.
function menu.window()
  if not state.is_open then return nil end
  local page, screen = PAGES[state.page], view.size()
  return ui.window({
    title = addon.t("menu.title"),
    width = math.min(WIDTH, screen.width - 2 * MARGIN),
    height = math.min(HEIGHT, screen.height - 2 * MARGIN),
    on_close = toggle,
    ui.row({
      grow = 1,
      gap = 10,
      align = "stretch",
      ui.scroll({ width = PAGES_WIDTH, min_width = PAGES_WIDTH, gap = 3, kit.map(PAGES, page_button) }),
      page.body(take, page.id),
    }),
  })
end

---The view of the toolbar's button.
function menu.button()
  return kit.toolbar_button({
    name = addon.t("menu.button"),
    icon = "hammer",
    tooltip = kit.with_key(addon.t("menu.button.tooltip"), "build"),
    selected = state.is_open or hand.is_busy(),
    on_click = kit.raising("menu", toggle),
  })
end

return menu
