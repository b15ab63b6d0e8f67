-- The package's windows of tabs, each with the toolbar button and the key that open it. One shows at a time.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. On a small screen, a window just fits between the side panels and under the top bar.
local COMPACT_WIDTH, ROOMY_WIDTH = 680, 860
local TALLEST, SPARED_HEIGHT = 760, 116

-- `open` is the id of the window that shows. `subjects` holds, by tab, the quest or town that it is turned to.
local state = addon.state("windows", { subjects = {} })

---@class towns.Tab
---@field id string Its title is under this name in the locale.
---@field view fun(): steading.Children
---@field scrolls_itself? boolean

---@class towns.Window
---@field id string The locale gives `<id>.title`, `<id>.button`, `<id>.tooltip` and `<id>.toggle`.
---@field icon steading.Icon
---@field key string Until the player binds another.
---@field order integer Its place on the toolbar.
---@field tabs towns.Tab[]

local windows = {}

-- Tab id -> the id of its window.
local window_of = {}

local function slot_of(id) return ("towns.%s_tabs"):format(id) end

-- Gives the options for `kit.tabs`.
local function add_tabs(window)
  local slot, unscrolled = slot_of(window.id), {}
  ui.declare_slot({ name = slot, description = ("The tabs of the %s window. Give each a title."):format(window.id) })
  for index, tab in ipairs(window.tabs) do
    ui.contribute({ slot = slot, id = tab.id, title = addon.t(tab.id), order = index * 10, view = tab.view })
    unscrolled[addon.id .. "/" .. tab.id] = tab.scrolls_itself
    window_of[tab.id] = window.id
  end
  return { slot = slot, unscrolled = unscrolled }
end

---Closes whichever is open.
function windows.close() state.open = nil end

---Opens a window at one of its tabs.
---@param tab string
---@param subject? integer The quest or town to turn to.
function windows.open(tab, subject)
  state.open = window_of[tab]
  state.subjects[tab] = subject or state.subjects[tab]
  kit.open_tab(slot_of(state.open), addon.id .. "/" .. tab)
end

---The one of a tab's records that it is turned to, or else the first.
---@generic Record
---@param tab string
---@param records Record[] Each has an `id`.
---@return Record
function windows.subject_among(tab, records)
  return kit.map(records, function(record) return record.id == state.subjects[tab] and record end)[1] or records[1]
end

---Adds a window with its button, its key, and the slot `towns.<id>_tabs`. Call it while the package loads.
---@param window towns.Window
function windows.add(window)
  local id, tabs = window.id, add_tabs(window)
  local function toggle() state.open = state.open ~= id and id or nil end

  local function frame()
    if state.open ~= id then return nil end
    return ui.window({
      title = addon.t(id .. ".title"),
      width = kit.is_compact() and COMPACT_WIDTH or ROOMY_WIDTH,
      height = math.min(TALLEST, view.size().height - SPARED_HEIGHT),
      on_close = windows.close,
      kit.tabs(tabs),
    })
  end

  local function button()
    return kit.toolbar_button({
      icon = window.icon,
      name = addon.t(id .. ".button"),
      tooltip = kit.with_key(addon.t(id .. ".tooltip"), id),
      is_leading = true,
      selected = state.open == id,
      on_click = toggle,
    })
  end

  input.action({ id = id, title = addon.t(id .. ".toggle"), keys = { window.key }, on_press = toggle })
  ui.contribute({ slot = "windows", id = id, view = frame })
  ui.contribute({ slot = "hud.toolbar", id = id .. "_button", order = window.order, view = button })
end

return windows
