-- The choices that wait, and those that have been made.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local reading = require("reading")
local ui = require("steading.ui")
local words = require("choice_words")

-- As many as the engine keeps.
local KEPT = 60

local function row(choice)
  local is_open = choice.state_id == "open"
  local result = choice.results[#choice.results]
  return ui.button({
    key = choice.id,
    label = choice.title,
    tooltip = addon.t("notice.tooltip"),
    style = "quiet",
    justify = "start",
    align = "start",
    gap = 8,
    padding_x = 4,
    padding_y = 4,
    on_click = function() reading.open(choice.id) end,
    ui.icon({ name = choice.icon, size = 22, color = is_open and "accent" or "muted" }),
    ui.column({
      grow = 1,
      ui.text({ text = choice.title, style = "strong" }),
      ui.text(is_open and words.time_left(choice) or words.verdict(choice)),
      result and ui.text({ text = result.text, style = "small", lines = 2 }),
      not is_open and ui.text({ text = choice.due, style = "small" }),
    }),
  })
end

return function()
  local waiting, made = reading.waiting(), query.choices.list({ state = "made", limit = KEPT }).items
  if #waiting + #made == 0 then return kit.empty(addon.t("record.empty")) end
  return {
    #waiting > 0 and kit.section(addon.t("record.waiting"), kit.map(waiting, row)),
    #made > 0 and kit.section(addon.t("record.made"), kit.map(made, row)),
  }
end
