-- A button that is only a picture.
local ui = require("steading.ui")

---@class kit.IconButtonOptions
---@field icon steading.Icon The icon's name.
---@field label string Its name, for screen readers and tests.
---@field tooltip? string The label unless given. `kit.with_key` adds its key, if it has one.
---@field selected? boolean Shows it as switched on.
---@field on_click fun() What it does.

---A small, quiet button with an icon and no text.
---@param options kit.IconButtonOptions What it shows and does.
---@return steading.Widget
---@usage return kit.icon_button({ icon = "close", label = "Deselect", on_click = function() view.select({}) end })
local function icon_button(options)
  return ui.button({
    icon = options.icon,
    label = options.label,
    tooltip = options.tooltip or options.label,
    selected = options.selected,
    on_click = options.on_click,
    style = "quiet",
    padding_x = 4,
    padding_y = 4,
  })
end

return icon_button
