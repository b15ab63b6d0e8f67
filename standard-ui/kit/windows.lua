-- Windows of tabs, each with the toolbar button and the key that open it.
local addon = require("steading.addon")
local has_content = require("has_content")
local input = require("steading.input")
local sizes = require("sizes")
local tabs = require("tabs")
local toolbar_button = require("toolbar_button")
local ui = require("steading.ui")
local with_key = require("keys").with_key

-- `open` holds the ids of the windows that show. `subjects` holds, by tab, what it is turned to.
local state = addon.state("kit.windows", { open = {}, subjects = {} })

-- Tab id -> the options of its window.
local window_of = {}

---@class kit.WindowTab
---@field id string The id of its contribution, so unlike any other of the package's.
---@field view fun(): steading.Children What it shows.
---@field about? string[] Kinds of content. It is left out of a world that has none of them.
---@field scrolls_itself? boolean True for one that holds a `kit.list` or a `kit.spread`.

---@class kit.WindowOptions
---@field id string The id of its contribution and of its key's action. That of its button ends in `_button`.
---@field slot string The slot to declare for its tabs, so that other packages can add one.
---@field words fun(key: string): string Usually `addon.t`.
---@field icon steading.Icon For its button.
---@field key string Until the player binds another.
---@field order? integer Its place on the toolbar, which needs `standard.hud` declared. With none it has no button.
---@field about? string[] Kinds of content. In a world that has none of them, it has no button and does not open.
---@field is_alone? boolean Opening it closes the package's other windows.
---@field header? fun(): steading.Children Shown above the tabs.
---@field tabs kit.WindowTab[] In order.

---Closes the calling package's windows of tabs. Call it from a handler.
---@return nil
---@usage return ui.button({ text = "Look at the land", on_click = kit.close_windows })
local function close_windows() state.open = {} end

---Makes a key or a button that opens and closes a window bring it to the front first, while another covers it.
---@param name string The id of the window's contribution, in the calling package.
---@param toggle fun() Opens or closes it.
---@return fun(): any
---@usage return ui.button({ text = "Notes", on_click = kit.raising("notes", function() print("Toggled") end) })
local function raising(name, toggle)
  return function()
    for _, window in ipairs(ui.windows()) do
      if window.name == addon.id .. "/" .. name and window.is_covered then return ui.raise_window(name) end
    end
    return toggle()
  end
end

local function is_of_use(part) return not part.about or has_content(part.about) end

local function toggle(window)
  if not is_of_use(window) then return end
  local was_open = state.open[window.id]
  if window.is_alone then close_windows() end
  state.open[window.id] = not was_open or nil
end

-- Gives the options for `kit.tabs`.
local function add_tabs(window)
  local slot, unscrolled, own = window.slot, {}, {}
  ui.declare_slot({ name = slot, description = ("The tabs of the %s window. Give each a title."):format(window.id) })
  for index, tab in ipairs(window.tabs) do
    ui.contribute({ slot = slot, id = tab.id, title = window.words(tab.id), order = index * 10, view = tab.view })
    unscrolled[addon.id .. "/" .. tab.id] = tab.scrolls_itself
    own[addon.id .. "/" .. tab.id] = tab
    window_of[tab.id] = window
  end
  return { slot = slot, unscrolled = unscrolled, is_shown = function(name) return is_of_use(own[name] or {}) end }
end

---Adds a window of tabs, with its toolbar button and its key. Call it while the package loads.
---Its words are `<id>.title`, `<id>.button`, `<id>.tooltip`, `<id>.toggle` for the key,
---and each tab's id for that tab's title.
---@param window kit.WindowOptions What it is called and holds.
---@return nil
---@usage kit.add_window({ id = "log", slot = "log.tabs", words = tostring, icon = "quill", key = "alt+l", tabs = {} })
local function add_window(window)
  local id, tab_options = window.id, add_tabs(window)
  local function close() state.open[id] = nil end
  local on_toggle = raising(id, function() toggle(window) end)

  local function frame()
    if not state.open[id] then return nil end
    local size = sizes.window_size()
    return ui.window({
      title = window.words(id .. ".title"),
      width = size.width,
      height = size.height,
      on_close = close,
      window.header and window.header(),
      tabs.tabs(tab_options),
    })
  end

  local function button()
    if not is_of_use(window) then return nil end
    return toolbar_button({
      icon = window.icon,
      name = window.words(id .. ".button"),
      tooltip = with_key(window.words(id .. ".tooltip"), id),
      selected = state.open[id],
      on_click = on_toggle,
    })
  end

  input.action({ id = id, title = window.words(id .. ".toggle"), keys = { window.key }, on_press = on_toggle })
  ui.contribute({ slot = "windows", id = id, view = frame })
  if not window.order then return end
  ui.contribute({ slot = "hud.toolbar", id = id .. "_button", order = window.order, view = button })
end

---Puts one of the calling package's windows in sight, at one of its tabs. Call it from a handler.
---@param tab string The tab's id.
---@param subject? integer What to turn the tab to, such as a town. With none, its first page.
---@return nil
---@usage return ui.button({ text = "Read the note", on_click = function() kit.open_window("pages", 3) end })
local function open_window(tab, subject)
  local window = window_of[tab] or error(("No window of this package has the tab %q."):format(tab), 2)
  if window.is_alone then close_windows() end
  ui.raise_window(window.id)
  state.open[window.id], state.subjects[tab] = true, subject
  tabs.open_tab(window.slot, addon.id .. "/" .. tab)
end

---What a tab was last turned to by `kit.open_window`. It may have gone since.
---@param tab string The tab's id.
---@return integer?
---@usage return ui.text(kit.subject_of("pages") or "The first page")
local function subject_of(tab) return state.subjects[tab] end

---The one of a tab's records that it is turned to, or else the first.
---@param tab string The tab's id.
---@param records table[] Each has an `id`.
---@return table
---@usage return ui.text(kit.subject_among("pages", query.people.list({}).items).name)
local function subject_among(tab, records)
  for _, record in ipairs(records) do
    if record.id == state.subjects[tab] then return record end
  end
  return records[1]
end

return {
  add_window = add_window,
  close_windows = close_windows,

  open_window = open_window,
  raising = raising,
  subject_among = subject_among,
  subject_of = subject_of,
}
