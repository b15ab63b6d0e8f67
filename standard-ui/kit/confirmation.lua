-- The question that comes before a command that cannot be undone.
-- luacheck: no max comment line length (an example must keep to one line)
local command_button = require("command_button")
local ui = require("steading.ui")

---@class kit.ConfirmationOptions
---@field question string What is at stake.
---@field cancel { text: string, tooltip: string, on_click: fun() } The button that backs out.
---@field confirm kit.CommandButtonOptions The button that goes ahead.
---@field style? steading.PanelStyle Inset unless given.

---A question over two buttons, of which one gives a command. The caller decides when it shows.
---@param options kit.ConfirmationOptions What it asks, and what each answer does.
---@return steading.Widget
---@usage return kit.confirmation({ question = "Let time pass?", cancel = { text = "No", tooltip = "Back", on_click = print }, confirm = { subject = "time_away", verb = "choose", arguments = { passes = true }, text = "Yes" } })
local function confirmation(options)
  local cancel = options.cancel
  return ui.panel({
    style = options.style or "inset",
    padding = 8,
    gap = 6,
    ui.text(options.question),
    ui.row({
      gap = 6,
      justify = "end",
      ui.button({ text = cancel.text, tooltip = cancel.tooltip, padding_y = 3, on_click = cancel.on_click }),
      command_button(options.confirm),
    }),
  })
end

return confirmation
