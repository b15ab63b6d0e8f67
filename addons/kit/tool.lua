-- A tool's window, with the toolbar button and the key that open it.
local addon = require("steading.addon")
local input = require("steading.input")
local ui = require("steading.ui")

---@class dev.ToolOptions
---@field icon steading.Icon
---@field key string Its key, until the player binds another.
---@field width integer
---@field height? integer As tall as its body unless given.
---@field body fun(): steading.Children
---@field on_open? fun() Not called for a window that stays open over a reload.
---@field on_close? fun()

---@class dev.Tool
---@field is_open fun(): boolean
---@field toggle fun()

local function tooltip()
  local words, key = addon.t("button.tooltip"), input.keys("toggle")[1]
  return key and ("%s (%s)"):format(words, key:upper()) or words
end

---Adds the calling package's tool. Its locale gives `title`, `toggle`, `button` and `button.tooltip`.
---@param options dev.ToolOptions
---@return dev.Tool
return function(options)
  local state = addon.state("window", { is_open = false })

  local function toggle()
    state.is_open = not state.is_open
    if state.is_open and options.on_open then options.on_open() end
    if not state.is_open and options.on_close then options.on_close() end
  end

  local function window()
    if not state.is_open then return nil end
    return ui.window({
      title = addon.t("title"),
      width = options.width,
      height = options.height,
      on_close = toggle,
      options.body(),
    })
  end

  -- Only an icon, so that all the tools together leave most of a small screen's toolbar to other packages.
  local function button()
    return ui.button({
      icon = options.icon,
      label = addon.t("button"),
      tooltip = tooltip(),
      padding_x = 7,
      selected = state.is_open,
      on_click = toggle,
    })
  end

  input.action({ id = "toggle", title = addon.t("toggle"), keys = { options.key }, on_press = toggle })
  ui.contribute({ slot = "windows", id = "window", view = window })
  ui.contribute({ slot = "hud.toolbar", id = "toggle", order = 200, view = button })

  return { toggle = toggle, is_open = function() return state.is_open end }
end
