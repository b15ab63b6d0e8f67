-- A button that knows whether its command would be refused.
local check = require("steading.check")
local command = require("steading.command")
local ui = require("steading.ui")

---@class kit.CommandButtonOptions
---@field subject? string With `verb`, it names the command: `command.<subject>.<verb>`.
---@field of? string In place of `subject`, the id of a package whose rules declare it: `command.of(<of>).<verb>`.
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

---@param module table `steading.check` or `steading.command`.
---@param options kit.CommandButtonOptions
local function call(module, options)
  local verbs = options.of and module.of(options.of) or module[options.subject]
  if not verbs then error("kit.command_button needs the `subject` of a command, or a package's id as `of`.", 0) end
  return verbs[options.verb](options.arguments)
end

---A button that gives a command, and is disabled with the reason while that would be refused.
---The calling package needs the permission `commands`, unless the command is one of its own rules'.
---@param options kit.CommandButtonOptions Which command, and how the button looks.
---@return steading.Widget
---@usage kit.command_button({ subject = "time_away", verb = "choose", arguments = { passes = true }, text = "Go on" })
local function command_button(options)
  local _, rejection = call(check, options)
  local obstacle = options.obstacle or rejection and rejection.message
  local function give()
    -- A package's command may give `false` as its result.
    local _, refusal = call(command, options)
    if not refusal and options.on_done then options.on_done() end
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
