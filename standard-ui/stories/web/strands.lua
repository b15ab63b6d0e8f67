-- How each sort of bond is drawn. Every sort has a pattern of its own, so none depends on its colour.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local FOND_FROM, COLD_BELOW = 0.3, -0.1
local SAMPLE_WIDTH, SAMPLE_HEIGHT = 36, 12

-- In pixels. `rails` are parallel lines, `dash` and `gap` break a line up, and `swing` makes it zigzag.
local PATTERNS = {
  love = { color = "accent", width = 2, rails = { -2.5, 2.5 } },
  family = { color = "cool", width = 4 },
  friend = { color = "good", width = 2, dash = 12, gap = 6 },
  known = { color = "muted", width = 2, dash = 2, gap = 9 },
  cold = { color = "bad", width = 2, dash = 8, gap = 0, swing = 3 },
}
local LEGEND = { "love", "family", "friend", "known", "cold" }
local BY_TIE = { partner = "love", betrothed = "love", courting = "love", feud = "cold", family = "family" }

local strands = {}

---@param bond steading.Bond
---@return string sort
function strands.sort_of(bond)
  if BY_TIE[bond.tie] then return BY_TIE[bond.tie] end
  if bond.affinity < COLD_BELOW then return "cold" end
  return bond.affinity >= FOND_FROM and "friend" or "known"
end

---Adds a line between two points to a list of shapes.
---@param shapes table[]
---@param sort string
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@param alpha? number
function strands.draw(shapes, sort, from, to, alpha)
  local pattern = PATTERNS[sort]
  local length = math.max(1, math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2))
  local cosine, sine = (to.x - from.x) / length, (to.y - from.y) / length
  local function point(along, aside)
    return { x = from.x + along * cosine - aside * sine, y = from.y + along * sine + aside * cosine }
  end
  local dash, swing = pattern.dash or length, pattern.swing or 0
  for _, rail in ipairs(pattern.rails or { 0 }) do
    for start = 0, length - 1, dash + (pattern.gap or 0) do
      local finish = math.min(length, start + dash)
      local points =
        { point(start, rail - swing), point((start + finish) / 2, rail + swing), point(finish, rail - swing) }
      table.insert(
        shapes,
        { kind = "line", points = points, stroke = pattern.color, stroke_width = pattern.width, alpha = alpha }
      )
    end
  end
end

local function sample(sort)
  local shapes, middle, name = {}, SAMPLE_HEIGHT / 2, addon.t("web." .. sort)
  strands.draw(shapes, sort, { x = 0, y = middle }, { x = SAMPLE_WIDTH, y = middle })
  return ui.row({
    key = sort,
    gap = 4,
    ui.canvas({ width = SAMPLE_WIDTH, height = SAMPLE_HEIGHT, shapes = shapes, label = name }),
    ui.text({ text = name, style = "small" }),
  })
end

---What each pattern means.
---@return steading.Widget
function strands.legend() return ui.row({ gap = 14, justify = "center", wrap = true, kit.map(LEGEND, sample) }) end

return strands
