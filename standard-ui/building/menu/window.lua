-- The build menu: its pages, and the button and key that open it.
local addon = require("steading.addon")
local family_page = require("menu.family")
local hand = require("tools.hand")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local roads_page = require("menu.roads")
local ui = require("steading.ui")
local view = require("steading.view")
local zones_page = require("menu.zones")

local WIDTH, HEIGHT, MARGIN = 660, 420, 16
-- In pixels: the least and the most for the pages, and what a page's button holds besides its words.
local LEAST_WIDTH, MOST_WIDTH, BESIDE_NAME = 118, 180, 56

local state = addon.state("menu", { is_open = false, page = 1 })

local menu = {}

local function toggle()
  hand.put_down()
  state.is_open = not state.is_open
end

local function close() state.is_open = false end

-- The menu would hide the land that the tool is for.
local function take(tool)
  close()
  hand.take(tool)
end

input.action({ id = "build", title = addon.t("menu.action"), keys = { "b" }, on_press = kit.raising("menu", toggle) })
kit.close_on_escape(addon.t("menu.close"))

local function own_page(id, icon, body)
  local words = "page." .. id
  return { id = id, name = addon.t(words), description = addon.t(words .. ".tooltip"), icon = icon, body = body }
end

-- One for each family in which something can be built, and then those of the other tools.
local function pages()
  local all, has_kinds, has_roads = {}, {}, false
  for _, kind in ipairs(kit.all(query.buildings.kinds, {})) do
    has_roads = has_roads or kind.is_road
    has_kinds[kind.family] = has_kinds[kind.family] or not kind.is_road
  end
  for _, family in ipairs(kit.all(query.catalog.list, { kind = "building_families" })) do
    if has_kinds[family.id] then all[#all + 1] = family end
  end
  if has_roads then all[#all + 1] = own_page("roads", "road", roads_page) end
  all[#all + 1] = own_page("zones", "flag", zones_page)
  return all
end

local function pages_width(all)
  local names = kit.map(all, function(page) return page.name end)
  return math.min(math.max(kit.widest(names, "strong") + BESIDE_NAME, LEAST_WIDTH), MOST_WIDTH)
end

local function page_button(page, index)
  return ui.button({
    key = page.id,
    text = page.name,
    icon = page.icon,
    tooltip = page.description,
    style = "tab",
    justify = "start",
    selected = index == state.page,
    on_click = function() state.page = index end,
  })
end

---The view of the menu, while it is open.
function menu.window()
  if not state.is_open then return nil end
  local all, screen = pages(), view.size()
  local page = all[state.page] or all[1]
  return ui.window({
    title = addon.t("menu.title"),
    width = math.min(WIDTH, screen.width - 2 * MARGIN),
    height = math.min(HEIGHT, screen.height - 2 * MARGIN),
    on_close = toggle,
    ui.row({
      grow = 1,
      gap = 10,
      align = "stretch",
      ui.scroll({ width = pages_width(all), gap = 3, kit.map(all, page_button) }),
      (page.body or family_page)(take, page.id),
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
