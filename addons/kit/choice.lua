-- One row of a list from which one is chosen.
local ui = require("steading.ui")

---@class dev.ChoiceOptions
---@field key string|integer
---@field label string Its name, for screen readers and tests.
---@field tooltip string
---@field selected? boolean
---@field on_click fun()

---@param options dev.ChoiceOptions
---@param cells steading.Children
---@return steading.Widget
return function(options, cells)
  return ui.button({
    key = options.key,
    label = options.label,
    tooltip = options.tooltip,
    selected = options.selected,
    on_click = options.on_click,
    style = "quiet",
    justify = "start",
    gap = 8,
    padding_x = 4,
    padding_y = 2,
    cells,
  })
end
