-- Who shares a roof, and whether there are beds enough.
local addon = require("steading.addon")
local kit = require("standard.kit")
local listing = require("listing")
local query = require("steading.query")
local ui = require("steading.ui")

local function household_row(household)
  local is_crowded = #household.members > household.beds
  return kit.place_row({ id = household.id, name = household.name, icon = "family" }, {
    detail = addon.t("households.detail", { people = #household.members, beds = household.beds }),
    tooltip = addon.t("show", { name = household.name }),
    trailing = is_crowded
      and ui.icon({ name = "alert", size = 16, color = "warning", tooltip = addon.t("households.crowded") }),
  })
end

return function()
  local page = kit.page({ name = "households", list = query.households.list, filter = { sort = "name" }, size = 12 })
  return listing("households", page, household_row)
end
