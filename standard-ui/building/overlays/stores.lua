-- The overlay of where goods are kept, and how full each place is.
local addon = require("steading.addon")
local kit = require("standard.kit")
local legend = require("overlays.legend")
local marks = require("marks")
local query = require("steading.query")
local screen = require("overlays.screen")

local MOST_READINGS = 3

local stores = {}

-- A workshop counts as a store only while something that it has made is waiting there.
local function bin_reading(bin)
  local is_on_offer = bin.role == "store" or (bin.role == "output" and bin.amount > 0)
  if not is_on_offer then return nil end
  local state = bin.amount == 0 and "empty" or bin.amount >= bin.capacity and "full" or "stocked"
  local colors = { empty = "warning", full = "good" }
  return { icon = bin.icon, text = addon.t("stores." .. state, bin), color = colors[state] }
end

local function loose_reading(stack) return { icon = stack.icon, text = stack.amount } end

local function tag(id)
  local building = query.buildings.get({ id = id })
  if not building then return nil end
  local is_heap = #building.holds == 0
  local readings = is_heap and kit.map(building.contents, loose_reading) or kit.map(building.holds, bin_reading)
  return #readings > 0 and marks.tag(building, { table.unpack(readings, 1, math.min(#readings, MOST_READINGS)) })
end

---@return steading.Children
function stores.map() return screen.each("building", tag) end

---@return steading.Children
function stores.legend()
  return {
    legend.line("food", "legend.stores.held"),
    legend.line("wood", "legend.stores.heap"),
    legend.distance(),
  }
end

return stores
