-- A button that knows whether its command would be refused.
local check = require("steading.check")
local command = require("steading.command")
local ui = require("steading.ui")

---@class kit.CommandButtonOptions
---@field subject string With `verb`, it names the command: `command.<subject>.<verb>`.
---@field verb string The rest of the command's name.
---@field arguments table The command's.
---@field text? string With none, it is a quiet icon.
---@field tooltip? string Gives way to the reason, while the command would be refused.
---@field obstacle? string A reason of the caller's own to disable it, such as a field that cannot be read.
---@field label? string Its name, for screen readers and tests.
---@field icon? steading.Icon Shown before its text.
---@field style? steading.ButtonStyle For one with text.
---@field width? number In pixels.
---@field on_done? fun() Runs once the command has been granted.

---A button that gives a command, and is disabled with the reason while that would be refused.
---The calling package needs the permission `commands`.
---@param options kit.CommandButtonOptions Which command, and how the button looks.
---@return steading.Widget
---@usage kit.command_button({ subject = "time_away", verb = "choose", arguments = { passes = true }, text = "Go on" })
local function command_button(options)
  local _, rejection = check[options.subject][options.verb](options.arguments)
  local obstacle = options.obstacle or rejection and rejection.message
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
    tooltip = obstacle or options.tooltip,
    disabled = obstacle ~= nil,
    on_click = give,
  })
end

return command_button
