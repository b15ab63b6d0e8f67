-- Sizes that depend on the screen, so that the world keeps most of it.
local ui = require("steading.ui")
local view = require("steading.view")

local COMPACT_BELOW, NARROW_BELOW = 1600, 1200
local CARD_PADDING = 10
-- In pixels. On a small screen, a large window just fits between the side panels and under the top bar.
local COMPACT_WINDOW, ROOMY_WINDOW = 680, 860
local TALLEST_WINDOW, SPARED_HEIGHT = 760, 116

---Whether the screen is small enough that panels should save room.
---@return boolean
---@usage return ui.text({ text = "The well is dry.", style = kit.is_compact() and "small" or "body" })
local function is_compact() return view.size().width < COMPACT_BELOW end

---Whether there is so little room between the side panels that controls should stack or shorten.
---@return boolean
---@usage return ui.button({ icon = "well", label = "The well", text = not kit.is_narrow() and "The well" })
local function is_narrow() return view.size().width < NARROW_BELOW end

---The width of the panels at the sides of the screen, in pixels.
---@return integer
---@usage return ui.panel({ width = kit.side_width(), ui.text("As wide as the inspector") })
local function side_width() return is_compact() and 284 or 336 end

---The width inside a card at the side of the screen, in pixels.
---@return integer
---@usage return kit.card({ title = "Wood", kit.chart({ label = "Rose", values = { 1, 2 }, width = kit.side_room() }) })
local function side_room() return side_width() - 2 * CARD_PADDING end

---The size of a large window, in pixels, which leaves the side panels and the top bar in sight.
---@return { width: integer, height: number }
---@usage return ui.window({ title = "Notes", width = kit.window_size().width, ui.text("Nothing yet.") })
local function window_size()
  return {
    width = is_compact() and COMPACT_WINDOW or ROOMY_WINDOW,
    height = math.min(TALLEST_WINDOW, view.size().height - SPARED_HEIGHT),
  }
end

---The width of the widest of some words, in pixels. A column that is sized by it fits them in any language.
---@param texts string[]
---@param style? string A style of text.
---@return number
---@usage return ui.text({ text = "Oak", width = kit.widest({ "Oak", "Hornbeam" }) })
local function widest(texts, style)
  local width = 0
  for _, text in ipairs(texts) do
    width = math.max(width, ui.measure(text, { style = style }).width)
  end
  return math.ceil(width)
end

return {
  CARD_PADDING = CARD_PADDING,
  is_compact = is_compact,
  is_narrow = is_narrow,
  side_room = side_room,
  side_width = side_width,
  widest = widest,
  window_size = window_size,
}
