-- Gives Escape to a package's windows, before it clears the selection or opens the menu.
local addon = require("steading.addon")
local input = require("steading.input")
local ui = require("steading.ui")

---@class kit.Closable
---@field is_open fun(): boolean Whether it shows.
---@field close fun() Puts it away.

---Has Escape close the package's windows, one at each press and from front to back.
---Call it once, while the package loads. Declare `standard.menus`, so that the package has the key before the menu.
---@param title string Names the key among the settings.
---@param others? kit.Closable[] What it is to put away before any window, in order.
---@return nil
---@usage kit.close_on_escape("Close the notes")
local function close_on_escape(title, others)
  local function close_one()
    for _, window in ipairs(others or {}) do
      if window.is_open() then return window.close() end
    end
    for _, window in ipairs(ui.windows()) do
      if window.package == addon.id and window.can_close then return ui.close_window(window.name) end
    end
    return false -- Passes the key on.
  end
  input.action({ id = "close_window", title = title, keys = { "escape" }, passes_on = true, on_press = close_one })
end

return close_on_escape
