-- The overlay of how people are housed: beds, warmth and repair.
local addon = require("steading.addon")
local legend = require("overlays.legend")
local marks = require("marks")
local query = require("steading.query")
local screen = require("overlays.screen")

local WORN_BELOW = 0.5

local homes = {}

local function beds(home)
  local household = home.household and query.households.get({ id = home.household })
  local sleepers = household and #household.members or home.beds_taken
  local is_crowded = sleepers > home.beds
  local text = addon.t(is_crowded and "homes.crowded" or "homes.beds", { sleepers = sleepers, beds = home.beds })
  return { icon = "sleep", text = text, color = is_crowded and "warning" or nil }
end

local function has_fuel(home)
  for _, bin in ipairs(home.holds) do
    if bin.role == "hearth" and bin.amount > 0 then return true end
  end
  return false
end

local function warmth(home)
  if home.lit then return { icon = "campfire", text = addon.t("homes.warm"), color = "good" } end
  if has_fuel(home) then return { icon = "campfire", text = addon.t("homes.unlit") } end
  return { icon = "snow", text = addon.t(home.lit == nil and "homes.no_hearth" or "homes.no_fuel"), color = "cool" }
end

local function repair(home)
  local is_worn = home.condition < WORN_BELOW
  local text = addon.t(is_worn and "homes.worn" or "homes.sound", { percent = math.floor(home.condition * 100 + 0.5) })
  return { icon = "hammer", text = text, color = is_worn and "warning" or nil }
end

local function tag(id)
  local home = query.buildings.get({ id = id })
  return home and home.beds and home.finished and marks.tag(home, { beds(home), warmth(home), repair(home) })
end

---@return steading.Children
function homes.map() return screen.each("building", tag) end

---@return steading.Children
function homes.legend()
  local unhoused = query.settlements.list({ limit = 1 }).items[1].unhoused
  return {
    legend.line("sleep", "legend.homes.beds"),
    legend.line("campfire", "legend.homes.warmth"),
    legend.line("hammer", "legend.homes.repair"),
    unhoused > 0 and legend.line("alert", "legend.homes.unhoused", "warning", { count = unhoused }),
    legend.distance(),
  }
end

return homes
