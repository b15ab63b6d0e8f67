-- The selected person's plan, with the running step marked.
local addon = require("steading.addon")
local dev = require("steading.dev")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")
local view = require("steading.view")

return function()
  local id = view.selection()[1]
  local plan = id and dev.plan({ person = id })
  if not plan then return kit.empty(addon.t("plan.none")) end
  local steps = kit.map(
    plan.steps,
    function(step, number) return fields.line(tostring(number), step, number == plan.step and "good" or nil) end
  )
  plan.steps = nil -- They have a section of their own.
  return { fields.lines(plan), kit.section(addon.t("plan.steps"), steps) }
end
