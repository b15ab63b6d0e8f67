-- A button for the toolbar, which gives up its name before the row has to wrap.
local sizes = require("sizes")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. From these widths of screen, the standard buttons fit with the leading ones named, and with all named.
local LEADING_NAMED_FROM, ALL_NAMED_FROM = 1280, 1900

---@class kit.ToolbarButtonOptions
---@field icon steading.Icon The icon's name.
---@field name string Shown if there is room, and otherwise at the head of the tooltip.
---@field tooltip string What it opens. `kit.with_key` adds its key.
---@field is_leading? boolean Keeps its name on all but the narrowest screens. There is room for very few of these.
---@field selected? boolean Shows it as switched on.
---@field on_click fun() What it does.

---A button for `hud.toolbar`. On a small screen it is only an icon.
---@param options kit.ToolbarButtonOptions What it shows and does.
---@return steading.Widget
---@usage return kit.toolbar_button({ icon = "well", name = "Wells", tooltip = "List the wells", on_click = print })
local function toolbar_button(options)
  local is_named = view.size().width >= (options.is_leading and LEADING_NAMED_FROM or ALL_NAMED_FROM)
  return ui.button({
    icon = options.icon,
    text = is_named and options.name,
    label = options.name,
    tooltip = is_named and options.tooltip or options.name .. "\n" .. options.tooltip,
    padding_x = sizes.is_compact() and 6 or 8,
    min_height = 30,
    selected = options.selected,
    on_click = options.on_click,
  })
end

return toolbar_button
