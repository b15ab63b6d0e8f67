-- The Stories window, and the toolbar button that opens it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. On a small screen, it just fits between the side panels and under the top bar.
local WIDTH, TALLEST, SPARED_HEIGHT = 680, 720, 116

local state = addon.state("window", { is_open = false })

local window = {
  TABS = "stories.tabs",
  -- The width that a drawing may take, in pixels, with a scroll bar beside it.
  ROOM = 636,
}

---Puts the window away.
function window.close() state.is_open = false end

local function tab_tooltip(title) return addon.t("tab.tooltip", { title = title }) end

---Opens the window at one of this package's tabs.
---@param tab string Its id.
function window.open(tab)
  state.is_open, state.opened_at = true, tab
  ui.raise_window("window")
  kit.open_tab(window.TABS, addon.id .. "/" .. tab)
end

---Opens the window at a tab, or closes it if that is where it was opened.
---@param tab string Its id.
function window.toggle(tab)
  if state.is_open and state.opened_at == tab then return kit.raising("window", window.close)() end
  window.open(tab)
end

---The view of the window.
function window.view()
  if not state.is_open then return nil end
  return ui.window({
    title = addon.t("title"),
    width = WIDTH,
    -- Its drawings are of one width.
    min_width = WIDTH,
    height = math.min(TALLEST, view.size().height - SPARED_HEIGHT),
    on_close = window.close,
    kit.tabs({ slot = window.TABS, tooltip = tab_tooltip }),
  })
end

---The view of the toolbar's button.
function window.button()
  return kit.toolbar_button({
    icon = "talk",
    name = addon.t("title"),
    tooltip = kit.with_key(addon.t("tooltip"), "truth"),
    selected = state.is_open,
    on_click = state.is_open and kit.raising("window", window.close) or function() window.open("truth") end,
  })
end

return window
