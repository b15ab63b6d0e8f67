-- Names the menu's key in a tooltip, as the player has bound it.
local addon = require("steading.addon")
local input = require("steading.input")

local ACTION = addon.in_world() and "menu" or "back"

local shortcut = {}

local function key_name(key) return addon.t("key", { key = key, capitalised = (key:gsub("^%l", string.upper)) }) end

---The locale's `<name>.tooltip`, followed by the key if there is one.
---@param name string
---@return string
function shortcut.tooltip(name)
  local tooltip, keys = addon.t(name .. ".tooltip"), input.keys(ACTION)[1]
  if not keys then return tooltip end
  return addon.t("shortcut", { tooltip = tooltip, keys = (keys:gsub("[^+]+", key_name)) })
end

return shortcut
