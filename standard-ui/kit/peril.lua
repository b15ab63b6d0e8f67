-- The chances of a wound and of a death.
local ui = require("steading.ui")

local COLORS = { none = "good", slight = "muted", real = "warning", grave = "bad" }

---A risk in words and figures, coloured by how grave it is. It shows nothing for one that is nil.
---@param risk? { level_id: string, text: string } As a plan, a preview or `query.risks` gives it.
---@param is_quiet? boolean Shows nothing when there is no risk to speak of.
---@return steading.Widget?
---@usage return kit.peril(query.risks.tolerance({}).peril)
local function peril(risk, is_quiet)
  if not risk or is_quiet and risk.level_id == "none" then return nil end
  local color = COLORS[risk.level_id]
  return ui.row({
    gap = 4,
    ui.icon({ name = "wound", size = 14, color = color }),
    ui.text({ text = risk.text, style = "small", color = color, grow = 1 }),
  })
end

return peril
