-- Keys, written as they are on the keyboard.
local input = require("steading.input")

---A key as a player reads it: "ctrl+l" becomes "Ctrl+L".
---@param keys string As `input.keys` gives it.
---@return string
---@usage return ui.text(kit.key_name("ctrl+l"))
local function key_name(keys) return input.key_name(keys) end

---Words followed by an action's first key, as the player has bound it: "Pause (Space)". With no key, the words alone.
---Call it inside the view, so that it keeps up when the player binds another.
---@param text string Usually a tooltip.
---@param action string One of the package's own action ids, or a full name.
---@return string
---@usage return ui.button({ text = "Wave", tooltip = kit.with_key("Wave to everyone", "wave") })
local function with_key(text, action)
  local keys = input.keys(action)[1]
  return keys and ("%s (%s)"):format(text, key_name(keys)) or text
end

return { key_name = key_name, with_key = with_key }
