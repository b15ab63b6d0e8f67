-- Gives Escape to a package's windows, before it clears the selection or opens the menu.
local input = require("steading.input")
local windows = require("windows")

---@class kit.Closable
---@field is_open fun(): boolean Whether it shows.
---@field close fun() Puts it away.

---Has Escape close the package's windows: those given, one at each press, and then all of `kit.add_window`'s.
---Call it once, while the package loads. Declare `standard.menus`, so that the package has the key before the menu.
---@param title string Names the key among the settings.
---@param others? kit.Closable[] Its windows that are not of tabs. Put first those that open over the rest.
---@return nil
---@usage kit.close_on_escape("Close the notes")
local function close_on_escape(title, others)
  local function close_one()
    for _, window in ipairs(others or {}) do
      if window.is_open() then return window.close() end
    end
    if not windows.is_any_open() then return false end -- Passes the key on.
    windows.close_windows()
  end
  input.action({ id = "close_window", title = title, keys = { "escape" }, passes_on = true, on_press = close_one })
end

return close_on_escape
