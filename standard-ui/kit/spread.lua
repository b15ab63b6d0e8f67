-- An index beside a page, as in a book that lies open.
local sizes = require("sizes")
local ui = require("steading.ui")

local COMPACT_INDEX, ROOMY_INDEX = 184, 230

---@class kit.IndexEntry
---@field id string|integer Keeps its identity among its siblings.
---@field icon steading.Icon Shown before its name.
---@field color? string The icon's.
---@field name string What the page is about.
---@field label string What a click does, for the tooltip, screen readers and tests.
---@field detail? steading.Children Under the name.
---@field is_open? boolean Shows it as the one whose page is open.
---@field on_click fun() Turns to its page.

---One line of the index of a `kit.spread`.
---@param entry kit.IndexEntry What it shows and does.
---@return steading.Widget
---@usage return kit.index_entry({ id = 1, icon = "well", name = "Well", label = "Turn to the well", on_click = print })
local function index_entry(entry)
  return ui.button({
    key = entry.id,
    style = "quiet",
    justify = "start",
    padding_x = 6,
    padding_y = 3,
    gap = 6,
    label = entry.label,
    tooltip = entry.label,
    selected = entry.is_open,
    on_click = entry.on_click,
    ui.icon({ name = entry.icon, size = 22, color = entry.color or "accent" }),
    ui.column({ grow = 1, ui.text({ text = entry.name, style = "strong", lines = 2 }), entry.detail }),
  })
end

---An index beside a page. Each scrolls by itself, so keep it out of `ui.scroll`.
---@param index steading.Children Usually a `kit.index_entry` for each page.
---@param subject string|integer What the page is about. Another subject starts scrolled to the top.
---@param page steading.Children The open page.
---@return steading.Widget
---@usage return kit.spread(ui.text("Well"), "well", ui.text("The water is sweet."))
local function spread(index, subject, page)
  local width = sizes.is_compact() and COMPACT_INDEX or ROOMY_INDEX
  return ui.row({
    gap = 8,
    align = "stretch",
    ui.panel({ style = "inset", width = width, padding = 4, ui.scroll({ gap = 2, index }) }),
    ui.scroll({ key = subject, grow = 1, gap = 10, page }),
  })
end

return { index_entry = index_entry, spread = spread }
