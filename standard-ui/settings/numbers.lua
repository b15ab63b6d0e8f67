-- A setting's number, to and from the text of a field.
local addon = require("steading.addon")

local numbers = {}

---@param number number
---@return string text Without the ".0" that a whole float would have.
function numbers.write(number) return ("%.12g"):format(number) end

---Reads what the player has typed.
---@param text string
---@param setting table As `app.settings` gives it.
---@return number? number
---@return string? problem Why the setting cannot take it.
function numbers.read(text, setting)
  local digits = text:match("^%s*([-+]?[%d.]+)%s*$")
  -- Read as a float, since a long run of digits would not fit a 32-bit integer.
  local number = digits and tonumber(digits .. "e0")
  if not number then return nil, addon.t("wrong." .. setting.type) end
  if setting.type == "integer" and number % 1 ~= 0 then return nil, addon.t("wrong.integer") end

  local least, most = setting.min or math.mininteger, setting.max or math.maxinteger
  if setting.type == "number" then
    least, most = setting.min or -math.huge, setting.max or math.huge
  end
  if number < least then return nil, addon.t("wrong.low", { least = numbers.write(least) }) end
  if number > most then return nil, addon.t("wrong.high", { most = numbers.write(most) }) end
  return number
end

return numbers
