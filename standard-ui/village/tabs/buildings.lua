-- Everything that stands or is going up.
local addon = require("steading.addon")
local kit = require("standard.kit")
local listing = require("listing")
local query = require("steading.query")
local ui = require("steading.ui")

local function detail(building)
  if building.fire then return addon.t("buildings.fire") end
  if building.stage == "abandoned" then return addon.t("buildings.abandoned") end
  if building.stage == "clearing" then return addon.t("buildings.clearing") end
  if not building.finished then return addon.t("buildings.site", { percent = math.floor(building.progress * 100) }) end
  if building.beds then return addon.t("buildings.home", { kind = building.kind_name, beds = building.beds }) end
  if building.making then return building.making end
  if #building.contents == 0 then return building.description end
  return table.concat(kit.map(building.contents, function(stack) return stack.text end), ", ")
end

local function building_row(building)
  return kit.place_row(building, {
    detail = detail(building),
    tooltip = building.description,
    trailing = building.fire and ui.icon({ name = "fire", size = 16, color = "bad" }),
  })
end

return function()
  return listing("buildings", kit.page({ name = "buildings", list = query.buildings.list, size = 12 }), building_row)
end
