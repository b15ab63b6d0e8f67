-- How someone is bearing up: health, stamina and nerve.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local LOW = 0.35

local MEASURES = {
  { id = "health", icon = "heart", color = "good" },
  { id = "stamina", icon = "fast", color = "accent" },
  { id = "nerve", icon = "shield", color = "cool" },
}

---@alias orders.Readiness steading.Party.members.now What `people.orders` gives will do too.

local vitals = {}

---Three small bars in a row.
---@param now orders.Readiness
---@return steading.Widget
function vitals.bars(now)
  local function bar(measure)
    local value = now[measure.id]
    local reading = addon.t("vitals." .. measure.id, { value = value })
    return ui.row({
      grow = 1,
      gap = 3,
      tooltip = reading,
      ui.icon({ name = measure.icon, size = 13, color = "muted" }),
      ui.progress({ value = value, color = value < LOW and "bad" or measure.color, label = reading, grow = 1 }),
    })
  end
  return ui.row({ gap = 8, kit.map(MEASURES, bar) })
end

---The worst that has befallen someone, in a word, if anything has.
---@param now orders.Readiness
---@return string?
function vitals.plight(now)
  local plight = now.lost and "lost" or now.down and "down" or now.broken and "broken"
  return plight and addon.t("vitals." .. plight) or nil
end

---What someone has to fight with and to eat, in words.
---@param now orders.Readiness
---@return string
function vitals.gear(now)
  local weapon = now.weapon or addon.t("vitals.unarmed")
  return addon.t("vitals.gear", { weapon = weapon, armoured = now.armour > 0, meals = now.meals })
end

return vitals
