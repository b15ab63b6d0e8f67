-- A remark in small print.
local ui = require("steading.ui")

---A few small words after an icon.
---@param icon steading.Icon The icon's name.
---@param text string The words.
---@param color? string Of both. Muted unless given.
---@param tooltip? string What they mean.
---@return steading.Widget
---@usage return kit.note("clock", "Due tomorrow", "warning")
local function note(icon, text, color, tooltip)
  return ui.row({
    gap = 4,
    tooltip = tooltip,
    ui.icon({ name = icon, size = 14, color = color or "muted" }),
    ui.text({ text = text, style = "small", color = color }),
  })
end

return note
