-- Numbers, as the trade window sets them out and takes them in.
local addon = require("steading.addon")
local ui = require("steading.ui")

-- A longer number could pass the most that a command takes, which would be an error and not a refusal.
local MOST_DIGITS = 5

local figures = {}

---A price with its hundredths, so that a column of them lines up.
---@param coins number
---@return string
function figures.price(coins) return addon.t("price", { coins = coins }) end

---A figure over its caption. Those in one row share it.
---@param name string The locale gives `<name>.figure`, the caption `<name>`, and its meaning `<name>.tooltip`.
---@param value number
---@param color? string
---@return steading.Widget
function figures.tile(name, value, color)
  return ui.panel({
    key = name,
    style = "inset",
    grow = 1,
    padding = 4,
    gap = 0,
    tooltip = addon.t(name .. ".tooltip"),
    ui.text({
      text = addon.t(name .. ".figure", { value = value }),
      style = "strong",
      color = color,
      align = "center",
    }),
    ui.text({ text = addon.t(name), style = "small", align = "center", lines = 1 }),
  })
end

---A field for a whole number. Whatever does not begin with one counts as 0, which is left blank to be typed over.
---@param label string
---@param value integer
---@param on_change fun(value: integer)
---@return steading.Widget
function figures.field(label, value, on_change)
  local function read(text)
    local digits = text:match("^%s*(%d*)"):sub(1, MOST_DIGITS)
    on_change(math.tointeger(tonumber(digits) or 0) or 0)
  end
  return ui.input({
    label = label,
    tooltip = label,
    value = value > 0 and tostring(value) or "",
    placeholder = "0",
    width = 56,
    padding_y = 2,
    on_change = read,
  })
end

return figures
