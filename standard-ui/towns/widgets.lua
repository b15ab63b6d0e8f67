-- Small widgets that the conversation, the journal and the towns share.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local kit = require("standard.kit")
local ui = require("steading.ui")

local widgets = {}

---A few small words after an icon.
---@param icon steading.Icon
---@param text string
---@param color? string
---@param tooltip? string
---@return steading.Widget
function widgets.note(icon, text, color, tooltip)
  return ui.row({
    gap = 4,
    tooltip = tooltip,
    ui.icon({ name = icon, size = 14, color = color or "muted" }),
    ui.text({ text = text, style = "small", color = color }),
  })
end

---@class towns.CommandButton
---@field subject string With `verb`, it names the command.
---@field verb string
---@field arguments table
---@field text? string With none, it is a quiet icon.
---@field tooltip string Gives way to the reason, while the command would be refused.
---@field label? string
---@field icon? steading.Icon
---@field style? steading.ButtonStyle
---@field width? number
---@field on_done? fun()

---A button that gives a command, and is disabled with the reason while that would be refused.
---@param options towns.CommandButton
---@return steading.Widget
function widgets.command_button(options)
  local _, rejection = check[options.subject][options.verb](options.arguments)
  local function give()
    if command[options.subject][options.verb](options.arguments) and options.on_done then options.on_done() end
  end
  return ui.button({
    text = options.text,
    label = options.label,
    icon = options.icon,
    style = not options.text and "quiet" or options.style,
    width = options.width,
    padding_x = options.text and 8 or 4,
    padding_y = options.text and 3 or 4,
    tooltip = rejection and rejection.message or options.tooltip,
    disabled = rejection ~= nil,
    on_click = give,
  })
end

---@class towns.IndexEntry
---@field id integer
---@field icon steading.Icon
---@field color? string The icon's.
---@field name string
---@field detail steading.Children Under the name.
---@field is_open boolean
---@field on_click fun()

---One line of the index beside a page.
---@param entry towns.IndexEntry
---@return steading.Widget
function widgets.index_entry(entry)
  return ui.button({
    key = entry.id,
    style = "quiet",
    justify = "start",
    padding_x = 6,
    padding_y = 3,
    gap = 6,
    label = addon.t("turn_to", { name = entry.name }),
    tooltip = addon.t("turn_to", { name = entry.name }),
    selected = entry.is_open,
    on_click = entry.on_click,
    ui.icon({ name = entry.icon, size = 22, color = entry.color or "accent" }),
    ui.column({ grow = 1, ui.text({ text = entry.name, style = "strong", lines = 2 }), entry.detail }),
  })
end

---An index beside a page. Each scrolls by itself.
---@param index steading.Children
---@param subject integer What the page is about. Another subject starts scrolled to the top.
---@param page steading.Children
---@return steading.Widget
function widgets.spread(index, subject, page)
  return ui.row({
    gap = 8,
    align = "stretch",
    ui.panel({ style = "inset", width = kit.is_compact() and 184 or 230, padding = 4, ui.scroll({ gap = 2, index }) }),
    ui.scroll({ key = subject, grow = 1, gap = 10, page }),
  })
end

---The button that follows an event back to its causes. It is the Stories package's, and goes when that does.
---@param event integer
---@return steading.Widget
function widgets.why(event) return ui.slot({ name = "stories.why_link", props = { event = event } }) end

return widgets
