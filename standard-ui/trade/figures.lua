-- Numbers, as the trade window sets them out and takes them in.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- A greater number could pass the most that a command takes, which would be an error and not a refusal.
local AMOUNTS = { least = 0, most = 99999 }

---A number that a control has set, or the text of a field just as it was typed.
---@alias trade.Typed integer|string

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

---How many a field asks for. An empty one asks for none.
---@param typed trade.Typed
---@return integer? amount
---@return string? problem Why it cannot be read.
function figures.amount(typed)
  local text = tostring(typed)
  if not text:find("%S") then return 0 end
  local amount, problem = kit.read_number(text, AMOUNTS)
  return amount and math.tointeger(amount), problem and addon.t("amount." .. problem, AMOUNTS)
end

---Says why a field cannot be read, if it cannot.
---@param typed trade.Typed
---@return steading.Widget?
function figures.complaint(typed)
  local _, problem = figures.amount(typed)
  return problem and kit.note("alert", problem, "bad")
end

---A field for a whole number, which `figures.amount` reads. A 0 is left blank, to be typed over.
---@param label string
---@param typed trade.Typed
---@param on_change fun(text: string)
---@return steading.Widget
function figures.field(label, typed, on_change)
  return ui.input({
    label = label,
    tooltip = label,
    value = typed == 0 and "" or tostring(typed),
    placeholder = "0",
    width = 56,
    padding_y = 2,
    on_change = on_change,
  })
end

return figures
