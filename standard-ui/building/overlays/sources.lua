-- The overlay of what the land has to give.
local legend = require("overlays.legend")
local marks = require("marks")
local query = require("steading.query")
local screen = require("overlays.screen")

local sources = {}

local function tag(id)
  local source = query.sources.get({ id = id })
  if not source then return nil end
  local stock = source.stock
  local readings = { { icon = stock.icon, text = stock.amount, color = stock.amount == 0 and "muted" or nil } }
  if source.blocked then table.insert(readings, { icon = "ban", color = "warning" }) end
  return marks.tag(source, readings)
end

---@return steading.Children
function sources.map() return screen.each("source", tag) end

---@return steading.Children
function sources.legend()
  return {
    legend.line("berries", "legend.sources.stock"),
    legend.line("ban", "legend.sources.blocked", "warning"),
    legend.distance(),
  }
end

return sources
