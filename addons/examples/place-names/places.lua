-- The named places. The scope "save" puts them in the saved game, so each world has its own.
local addon = require("steading.addon")

local MOST_PLACES = 100

---@class place_names.Area
---@field x integer The tile at its top left.
---@field y integer
---@field width? integer
---@field height? integer

---@class place_names.Place: place_names.Area
---@field number integer Never used again, so it can be a widget's key.
---@field name string

local kept = addon.state("places", { latest_number = 0, list = {} }, "save")

local places = {}

---@return place_names.Place[] places Newest first.
function places.all() return kept.list end

---@return boolean
function places.is_full() return #kept.list >= MOST_PLACES end

---@param area place_names.Area
---@return place_names.Place
function places.add(area)
  kept.latest_number = kept.latest_number + 1
  local place = { x = area.x, y = area.y, width = area.width, height = area.height, number = kept.latest_number }
  place.name = ""
  table.insert(kept.list, 1, place)
  return place
end

---@param place place_names.Place
function places.remove(place)
  for index, other in ipairs(kept.list) do
    if other == place then return table.remove(kept.list, index) end
  end
end

---@param area place_names.Area
---@return { x: number, y: number }
function places.middle(area) return { x = area.x + (area.width - 1) / 2, y = area.y + (area.height - 1) / 2 } end

return places
