-- Windows of tabs, each with the toolbar button and the key that open it.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. On a small screen, a window just fits between the side panels and under the top bar.
local COMPACT_WIDTH, ROOMY_WIDTH = 680, 820
local TALLEST, SPARED_HEIGHT = 720, 116

-- Window id -> true while it is open.
local opened = addon.state("windows", {})

---@class steward.Tab
---@field id string Its title is under this name in the locale.
---@field view fun(): steading.Children
---@field scrolls_itself? boolean True for one that holds a virtual list.

---@class steward.Window
---@field id string The locale gives `<id>.title`, `<id>.button`, `<id>.tooltip` and `<id>.toggle`.
---@field icon steading.Icon
---@field key string Until the player binds another.
---@field order integer Its place on the toolbar.
---@field header? fun(): steading.Children Shown above the tabs.
---@field tabs steward.Tab[]

local windows = {}

local function tab_tooltip(title) return addon.t("tab.tooltip", { title = title }) end

-- Gives the options for `kit.tabs`.
local function add_tabs(window)
  local slot, unscrolled = ("steward.%s_tabs"):format(window.id), {}
  ui.declare_slot({ name = slot, description = ("The tabs of the %s window. Give each a title."):format(window.id) })
  for index, tab in ipairs(window.tabs) do
    ui.contribute({ slot = slot, id = tab.id, title = addon.t(tab.id), order = index * 10, view = tab.view })
    unscrolled[addon.id .. "/" .. tab.id] = tab.scrolls_itself
  end
  return { slot = slot, tooltip = tab_tooltip, unscrolled = unscrolled }
end

local function frame(window, tabs, close)
  return ui.window({
    title = addon.t(window.id .. ".title"),
    width = kit.is_compact() and COMPACT_WIDTH or ROOMY_WIDTH,
    height = math.min(TALLEST, view.size().height - SPARED_HEIGHT),
    on_close = close,
    window.header and window.header(),
    kit.tabs(tabs),
  })
end

local function toolbar_button(window, toggle)
  return kit.toolbar_button({
    icon = window.icon,
    name = addon.t(window.id .. ".button"),
    tooltip = kit.with_key(addon.t(window.id .. ".tooltip"), window.id),
    selected = opened[window.id],
    on_click = toggle,
  })
end

---Adds a window with its button, its key, and the slot `steward.<id>_tabs`. Call it while the package loads.
---@param window steward.Window
function windows.add(window)
  local id, tabs = window.id, add_tabs(window)
  local function toggle() opened[id] = not opened[id] or nil end
  local function draw_window() return opened[id] and frame(window, tabs, toggle) end
  local function draw_button() return toolbar_button(window, toggle) end
  input.action({ id = id, title = addon.t(id .. ".toggle"), keys = { window.key }, on_press = toggle })
  ui.contribute({ slot = "windows", id = id, view = draw_window })
  ui.contribute({ slot = "hud.toolbar", id = id .. "_button", order = window.order, view = draw_button })
end

---Puts a window in sight. One that is open already cannot be raised, so those that might hide it are closed.
---@param id string
function windows.show(id)
  if opened[id] then
    for other in pairs(opened) do
      opened[other] = nil
    end
  end
  opened[id] = true
end

return windows
