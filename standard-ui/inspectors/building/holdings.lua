-- What is in a building, by what it is there for.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local words = require("words")

local ROLES = { "material", "store", "input", "output", "hearth", "home" }

local function bin_meter(bin)
  return kit.meter({
    name = bin.name,
    icon = bin.icon,
    value = math.min(1, bin.amount / bin.capacity),
    reading = addon.t("amount_of", { amount = bin.amount, most = bin.capacity }),
    color = "accent",
    tooltip = addon.t("holdings.reserved", { reserved = bin.reserved }),
  })
end

local function role_section(building, role)
  local meters = kit.map(building.holds, function(bin) return bin.role == role and bin_meter(bin) end)
  return #meters > 0 and kit.section(addon.t("holdings." .. role), meters)
end

-- A meter for "Food" does not say which, and a heap has no meters at all.
local function unmetered(building)
  local metered = {}
  for _, bin in ipairs(building.holds) do
    metered[bin.good] = true
  end
  return kit.map(building.contents, function(stack) return not metered[stack.good] and stack end)
end

---@param building steading.Building
---@return steading.Children
return function(building)
  local others = unmetered(building)
  return {
    kit.map(ROLES, function(role) return role_section(building, role) end),
    #others > 0
      and ui.text({ text = addon.t("holdings.contents", { goods = words.amounts(others) }), style = "small" }),
  }
end
