-- One line that is always in sight, for someone whose life is in danger or who has a wound.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")

---@param props { person: integer }
return function(props)
  local health = query.people.health({ id = props.person })
  if not health then return nil end
  local warning, wound = health.warnings[1], health.wounds[#health.wounds]
  if warning and warning.death_text then
    local text = addon.t("condition.danger", { chance = warning.death_text })
    return kit.note("alert", text, "bad", addon.t("condition.tooltip"))
  end
  if not wound then return nil end
  local text = addon.t("condition.wounded", { name = wound.name, more = #health.wounds - 1 })
  return kit.note(wound.icon, text, "warning", addon.t("condition.tooltip"))
end
