-- The chances of a wound and of a death in some days of a piece of work.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

---@param work { source: integer?, job: integer?, person: integer? }
---@return steading.Widget|false
return function(work)
  local risk = query.risks.work(work)
  local told = kit.peril(risk.peril, true)
  return told and ui.column({ ui.text({ text = addon.t("work_risk", { days = risk.days }), style = "small" }), told })
    or false
end
