-- What a list shows while it has nothing in it.
local ui = require("steading.ui")

---A quiet line that stands in for an empty list.
---@param text string Should say what would fill the list.
---@return steading.Widget
---@usage return kit.empty("Nobody has quarrelled yet.")
local function empty(text)
  return ui.column({ padding_y = 6, ui.text({ text = text, style = "quote", color = "muted", align = "center" }) })
end

return empty
