-- The kinds of zone, and how a zone looks on the land.
local addon = require("steading.addon")
local kit = require("standard.kit")
local marks = require("marks")
local query = require("steading.query")
local ui = require("steading.ui")

local zones = {}

---In the order in which they are offered.
zones.KINDS = { "reserved", "no_work" }

---@type table<string, { icon: steading.Icon, color: string, is_crossed: boolean? }>
zones.LOOKS = {
  reserved = { icon = "flag", color = "cool" },
  no_work = { icon = "ban", color = "warning", is_crossed = true },
}

---@param kind string
---@return string
function zones.name(kind) return addon.t("zone." .. kind) end

---@param area building.Area
---@return { x: number, y: number }
function zones.middle(area) return { x = area.x + (area.width - 1) / 2, y = area.y + (area.height - 1) / 2 } end

local function drawing(zone)
  local look, top = zones.LOOKS[zone.kind], marks.top_of(zone)
  local name = ui.text({ text = zones.name(zone.kind), style = "small", color = look.color, lines = 1 })
  return {
    marks.area(zone, look.color, look.is_crossed),
    ui.anchor({ x = top.x, y = top.y, ui.panel({ style = "tag", padding_x = 6, padding_y = 1, name }) }),
  }
end

---Every zone, for the `world` surface. The world allows only a few dozen.
---@return steading.Children
function zones.draw() return kit.map(query.work.orders({}).zones, drawing) end

return zones
