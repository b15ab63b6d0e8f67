-- A button for the toolbar, which takes less room before the row has to wrap.
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. From these widths of screen, the standard buttons fit with their names under them, and beside them.
local NAMED_UNDER_FROM, NAMED_BESIDE_FROM = 1280, 1900

---@class kit.ToolbarButtonOptions
---@field icon steading.Icon The icon's name.
---@field name string Shown if there is room, and otherwise at the head of the tooltip.
---@field tooltip string What it opens. `kit.with_key` adds its key.
---@field selected? boolean Shows it as switched on.
---@field on_click fun() What it does.

local function name_under_icon(options)
  return ui.column({
    align = "center",
    ui.icon({ name = options.icon, size = 18 }),
    ui.text({ text = options.name, style = "small", color = "ink", lines = 1 }),
  })
end

---A button for `hud.toolbar`. Its name is beside its icon, or under it, or on the smallest screens left out.
---@param options kit.ToolbarButtonOptions What it shows and does.
---@return steading.Widget
---@usage return kit.toolbar_button({ icon = "well", name = "Wells", tooltip = "List the wells", on_click = print })
local function toolbar_button(options)
  local width = view.size().width
  local is_named, is_beside = width >= NAMED_UNDER_FROM, width >= NAMED_BESIDE_FROM
  local is_under = is_named and not is_beside
  return ui.button({
    icon = not is_under and options.icon,
    text = is_beside and options.name,
    label = options.name,
    tooltip = is_named and options.tooltip or options.name .. "\n" .. options.tooltip,
    padding_x = is_under and 2 or 7,
    padding_y = 2,
    min_width = is_under and 36,
    min_height = 30,
    selected = options.selected,
    on_click = options.on_click,
    is_under and name_under_icon(options),
  })
end

return toolbar_button
