-- The town and the measure that the player is looking into. The tabs and the overlay share them.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

---@class wards.Town
---@field id integer
---@field name string
---@field x number
---@field y number

local state = addon.state("choice", { measure = "pressure" })

local choice = {}

-- Towns neither move nor come and go. Asking only once keeps views from rerunning as their people do.
local towns

local function outline(town) return { id = town.id, name = town.name, x = town.x, y = town.y } end

---Every town. A world may have none.
---@return wards.Town[]
function choice.towns()
  towns = towns or kit.map(query.towns.list({}).items, outline)
  return towns
end

---The chosen town, or else the first.
---@return wards.Town?
function choice.town()
  for _, town in ipairs(choice.towns()) do
    if town.id == state.town then return town end
  end
  return choice.towns()[1]
end

---@param id integer
function choice.set_town(id) state.town = id end

---The list from which a town is chosen.
---@param width? number In pixels.
---@return steading.Widget
function choice.town_picker(width)
  return ui.select({
    label = addon.t("town"),
    tooltip = addon.t("town.tooltip"),
    value = assert(choice.town()).id,
    options = kit.map(choice.towns(), function(town) return { value = town.id, text = town.name } end),
    width = width,
    padding_y = 2,
    on_change = choice.set_town,
  })
end

---@return string measure Such as "unrest".
function choice.measure() return state.measure end

---@param measure string
function choice.set_measure(measure) state.measure = measure end

return choice
