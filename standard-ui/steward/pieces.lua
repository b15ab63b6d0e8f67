-- Small widgets that all the steward's windows share.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local pieces = {}

---A fraction as a whole number of hundredths.
---@param fraction number
---@return integer
function pieces.hundredths(fraction) return math.floor(fraction * 100 + 0.5) end

---A line of small print.
---@param text string
---@return steading.Widget
function pieces.note(text) return ui.text({ text = text, style = "small" }) end

---What holds something up, marked by an icon as well as by its colour. Nothing, if there is no such thing.
---@param text? string
---@return steading.Widget?
function pieces.hindrance(text)
  if not text then return nil end
  return kit.fact("alert", addon.t("hindrance"), ui.text({ text = text, style = "small", color = "warning" }))
end

---A name at the left of a line, and its figure at the right.
---@param name steading.Widget Let it grow.
---@param figure string|number
---@param tooltip? string
---@return steading.Widget
function pieces.entry(name, figure, tooltip)
  return ui.row({ gap = 8, tooltip = tooltip, name, ui.text({ text = figure, style = "strong" }) })
end

---A figure over its caption. Those in one row share it evenly.
---@param name string The locale gives the caption under this name, and its meaning under `<name>.tooltip`.
---@param amount integer
---@return steading.Widget
function pieces.tile(name, amount)
  return ui.panel({
    key = name,
    style = "inset",
    grow = 1,
    padding = 4,
    gap = 0,
    tooltip = addon.t(name .. ".tooltip"),
    ui.text({ text = addon.t("number", { number = amount }), style = "heading", align = "center" }),
    ui.text({ text = addon.t(name), style = "small", align = "center", lines = 2 }),
  })
end

return pieces
