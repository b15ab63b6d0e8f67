-- The window, its toolbar button, and which page each of its tabs is turned to.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

local TABS = "trade.tabs"
-- In pixels. On a small screen, the window just fits between the side panels and under the top bar.
local COMPACT_WIDTH, ROOMY_WIDTH = 680, 860
local TALLEST, SPARED_HEIGHT = 760, 116

-- `subjects` holds, by tab, the market or caravan that it is turned to.
local state = addon.state("window", { is_open = false, subjects = {} })
local unscrolled = {}

local window = {}

---Declares the slot of the tabs, and fills it. Call it while the package loads.
---@param tabs { id: string, view: function, scrolls_itself: boolean? }[] Each title is under its id in the locale.
function window.add_tabs(tabs)
  ui.declare_slot({ name = TABS, description = "The tabs of the trade window. Give each a title." })
  for index, tab in ipairs(tabs) do
    ui.contribute({ slot = TABS, id = tab.id, title = addon.t(tab.id), order = index * 10, view = tab.view })
    unscrolled[addon.id .. "/" .. tab.id] = tab.scrolls_itself
  end
end

---Opens the window as it was left, or closes it.
function window.toggle() state.is_open = not state.is_open end

---Gets the window out of the way of something on the land.
function window.close() state.is_open = false end

---Opens the window at one of its tabs.
---@param tab string
---@param subject? integer The market or caravan to turn to. With none, the tab's first page.
function window.open(tab, subject)
  state.is_open, state.subjects[tab] = true, subject
  kit.open_tab(TABS, addon.id .. "/" .. tab)
end

---The id of what a tab is turned to. It may have gone since.
---@param tab string
---@return integer?
function window.subject(tab) return state.subjects[tab] end

---The view of the window.
function window.view()
  if not state.is_open then return nil end
  return ui.window({
    title = addon.t("title"),
    width = kit.is_compact() and COMPACT_WIDTH or ROOMY_WIDTH,
    height = math.min(TALLEST, view.size().height - SPARED_HEIGHT),
    on_close = window.close,
    kit.tabs({ slot = TABS, unscrolled = unscrolled }),
  })
end

---The view of the toolbar button.
function window.button()
  return kit.toolbar_button({
    icon = "cart",
    name = addon.t("title"),
    tooltip = kit.with_key(addon.t("tooltip"), "toggle"),
    selected = state.is_open,
    on_click = window.toggle,
  })
end

return window
