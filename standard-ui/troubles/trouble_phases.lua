-- How far a trouble has come.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local PHASES = { "omen", "rise", "worst", "aftermath" }
local COLORS = { omen = "warning", rise = "warning", worst = "bad", aftermath = "good", ended = "muted" }

local phases = {}

---@param trouble steading.Trouble
---@return string color The name of one of the theme's.
function phases.color(trouble) return COLORS[trouble.phase_id] end

---@param trouble steading.Trouble
---@return string
function phases.name(trouble) return addon.t("phase." .. trouble.phase_id) end

---All four in a row, with the present one marked.
---@param trouble steading.Trouble
---@return steading.Widget
function phases.track(trouble)
  local function step(id)
    local is_present = id == trouble.phase_id
    return ui.row({
      key = id,
      gap = 4,
      id ~= PHASES[1] and ui.icon({ name = "right", size = 10, color = "muted" }),
      ui.text({
        text = addon.t("phase." .. id),
        style = is_present and "strong" or "small",
        color = is_present and COLORS[id] or nil,
      }),
    })
  end
  return ui.row({ gap = 4, wrap = true, kit.map(PHASES, step) })
end

return phases
