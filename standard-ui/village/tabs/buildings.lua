-- Everything that stands or is going up.
local addon = require("steading.addon")
local kit = require("standard.kit")
local listing = require("listing")
local query = require("steading.query")

local function detail(building)
  if not building.finished then return addon.t("buildings.site", { percent = math.floor(building.progress * 100) }) end
  if building.beds then return addon.t("buildings.home", { kind = building.kind_name, beds = building.beds }) end
  if #building.holds == 0 then return building.description end
  return table.concat(kit.map(building.holds, function(stack) return stack.text end), ", ")
end

local function building_row(building)
  return kit.place_row(building, { detail = detail(building), tooltip = building.description })
end

return function()
  return listing("buildings", kit.page({ name = "buildings", list = query.buildings.list, size = 12 }), building_row)
end
