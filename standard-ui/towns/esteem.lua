-- How well someone is thought of, from -100 to 100, as words and as a gauge.
local addon = require("steading.addon")
local ui = require("steading.ui")

---@alias towns.Esteem { score: integer, band: string, band_name: string }

local HIGHEST = 100
-- In pixels.
local GAUGE_HEIGHT = 10

local COLORS = { sworn_foe = "bad", hostile = "bad", set_against = "bad", cool = "warning", neutral = "muted" }

local esteem = {}

---@param regard towns.Esteem
---@return string
function esteem.color(regard) return COLORS[regard.band] or "good" end

---A number with its sign: +4, −12 or 0.
---@param points integer
---@return string
function esteem.signed(points)
  if points == 0 then return "0" end
  return (points > 0 and "+" or "−") .. math.abs(points)
end

---The band and the score: Warm (+14).
---@param regard towns.Esteem
---@return string
function esteem.words(regard)
  return addon.t("esteem", { band = regard.band_name, score = esteem.signed(regard.score) })
end

---A bar that fills outward from its middle: to the right for favour, and to the left for ill will.
---@param regard towns.Esteem
---@param width number In pixels.
---@return steading.Widget
function esteem.gauge(regard, width)
  local middle = width / 2
  local reach = middle * regard.score / HIGHEST
  local function bar(from, length, fill, alpha)
    return {
      kind = "rect",
      x = from,
      y = 2,
      width = length,
      height = GAUGE_HEIGHT - 4,
      radius = 2,
      fill = fill,
      alpha = alpha,
    }
  end
  return ui.canvas({
    width = width,
    height = GAUGE_HEIGHT,
    label = esteem.words(regard),
    shapes = {
      bar(0, width, "muted", 0.3),
      bar(middle + math.min(reach, 0), math.abs(reach), esteem.color(regard), 1),
      { kind = "rect", x = middle - 0.5, y = 0, width = 1, height = GAUGE_HEIGHT, fill = "ink" },
    },
  })
end

---A line of a table: who thinks so, the gauge, and the band.
---@param name steading.Widget It should grow.
---@param regard towns.Esteem
---@param tooltip? string
---@return steading.Widget
function esteem.row(name, regard, tooltip)
  return ui.row({
    gap = 8,
    tooltip = tooltip,
    name,
    esteem.gauge(regard, 100),
    ui.text({ text = esteem.words(regard), color = esteem.color(regard), width = 140, lines = 1 }),
  })
end

return esteem
