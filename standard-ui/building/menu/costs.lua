-- What a kind of building takes, and whether the settlement has it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function material_row(material)
  local lacking = material.amount - material.stored
  local verdict = lacking > 0 and addon.t("costs.lacking", { lacking = lacking, stored = material.stored })
  return ui.row({
    key = material.good,
    gap = 6,
    tooltip = addon.t("costs.stored", { name = material.name, stored = material.stored }),
    ui.icon({ name = material.icon, size = 16, color = "muted" }),
    ui.text({ text = material.text, grow = 1 }),
    ui.text({ text = verdict or addon.t("costs.enough"), style = "small", color = verdict and "warning" or "good" }),
  })
end

local function is_short(material) return material.stored < material.amount end

---@param kind steading.BuildingKind
---@return steading.Children
return function(kind)
  local labour = addon.t("costs.hours", { hours = math.ceil(kind.labour_hours) })
  return {
    kit.map(kind.materials, material_row),
    kit.fact("clock", addon.t("costs.labour"), ui.text(labour)),
    #kit.map(kind.materials, is_short) > 0 and ui.text({ text = addon.t("costs.later"), style = "small" }),
  }
end
