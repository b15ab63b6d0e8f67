-- Who shares a roof, and whether there are beds enough.
local addon = require("steading.addon")
local kit = require("standard.kit")
local listing = require("listing")
local query = require("steading.query")
local ui = require("steading.ui")

-- The name, in the locale, of the worst that it has to bear.
local function trouble_of(household)
  if household.lodging then return "households.lodging" end
  if household.wanting then return "households.wanting" end
  return #household.members > household.beds and "households.crowded"
end

local function household_row(household)
  local trouble = trouble_of(household)
  return kit.place_row({ id = household.id, name = household.name, icon = "family" }, {
    detail = addon.t("households.detail", { people = #household.members, beds = household.beds }),
    tooltip = addon.t("show", { name = household.name }),
    trailing = trouble and ui.icon({ name = "alert", size = 16, color = "warning", tooltip = addon.t(trouble) }),
  })
end

return function()
  local page = kit.page({ name = "households", list = query.households.list, filter = { sort = "name" }, size = 12 })
  return listing("households", page, household_row)
end
