-- Reading a number that the player has typed.

---@class kit.NumberRange
---@field least? number The lowest that will do.
---@field most? number The highest that will do.
---@field fractions? boolean Whether it may have one. If not, the number is an integer.

---The number that a text says, or why it will not do. Nothing is guessed: "2,5", "1e3", "0x10" and "" are no numbers.
---Keep what was typed as the field's value. A field that is given the number back turns "2.5" into "25" as it is typed.
---@param text string What is in the field.
---@param range? kit.NumberRange What will do. Any whole number unless given.
---@return number? number
---@return "unreadable"|"fraction"|"low"|"high"|nil problem
---@usage return ui.text(kit.read_number(" 12 ", { least = 1, most = 20 }) or "Type a number from 1 to 20")
local function read_number(text, range)
  range = range or {}
  local digits = text:match("^%s*([-+]?%d*%.?%d*)%s*$")
  -- Read as a float, since a long run of digits would not fit an integer.
  local number = digits and digits:find("%d") and tonumber(digits .. "e0")
  if not number or math.abs(number) == math.huge then return nil, "unreadable" end
  if not range.fractions and number % 1 ~= 0 then return nil, "fraction" end
  if number < (range.least or -math.huge) then return nil, "low" end
  if number > (range.most or math.huge) then return nil, "high" end
  if range.fractions then return number end
  local whole = math.tointeger(number)
  if not whole then return nil, number < 0 and "low" or "high" end
  return whole
end

return read_number
