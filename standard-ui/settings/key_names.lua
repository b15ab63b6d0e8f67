-- Keys as they are printed on a keyboard.
local addon = require("steading.addon")
local kit = require("standard.kit")

local key_names = {}

---@param combination string Such as "ctrl+pageup".
---@return string name Such as "Ctrl+Page Up".
function key_names.one(combination) return kit.key_name(combination) end

---@param combinations string[]
---@return string
function key_names.all(combinations)
  if #combinations == 0 then return addon.t("keys.unbound") end
  return table.concat(kit.map(combinations, key_names.one), ", ")
end

return key_names
