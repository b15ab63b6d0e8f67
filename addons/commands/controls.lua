-- Sliders that send development commands, and the world's answer when it refuses one.
local addon = require("steading.addon")
local ui = require("steading.ui")

local controls = {}

-- The latest command, if it was rejected: { subject, message }.
local refusal

---Sends a command, and remembers a rejection.
---@param subject integer The person or building that it is about.
---@param command fun(arguments: table): table?, table?
---@param arguments table
function controls.send(subject, command, arguments)
  local _, rejection = command(arguments)
  refusal = rejection and { subject = subject, message = rejection.message }
end

---Why the latest command about a subject was rejected, if it was.
---@param subject integer
---@return steading.Widget?
function controls.refusal(subject)
  if refusal and refusal.subject == subject then return ui.text({ text = refusal.message, color = "bad" }) end
end

---A slider of whole numbers from 0, between its name and its value.
---@param options { name: string, value: integer, most: integer, on_change: fun(value: integer) }
---@return steading.Widget
function controls.slider(options)
  local label = addon.t("set", { name = options.name })
  return ui.row({
    key = options.name,
    gap = 6,
    ui.text({ text = options.name, width = 70, lines = 1 }),
    ui.slider({
      label = label,
      tooltip = label,
      grow = 1,
      value = options.value,
      max = options.most,
      step = 1,
      on_change = function(value) options.on_change(math.floor(value + 0.5)) end,
    }),
    ui.text({ text = options.value, style = "small", width = 30, align = "end" }),
  })
end

return controls
