-- A line under the top bar for each trouble in hand.
local addon = require("steading.addon")
local kit = require("standard.kit")
local phases = require("trouble_phases")
local query = require("steading.query")
local ui = require("steading.ui")
local window = require("trouble_window")

local function banner(trouble)
  return ui.button({
    key = trouble.id,
    label = trouble.name,
    tooltip = trouble.advice,
    gap = 6,
    padding_y = 3,
    on_click = window.toggle,
    ui.icon({ name = trouble.icon, size = 20, color = phases.color(trouble) }),
    ui.text({ text = trouble.name, style = "strong" }),
    ui.text({ text = phases.name(trouble), color = phases.color(trouble) }),
    #trouble.open_choices > 0
      and ui.icon({ name = "letter", size = 16, color = "accent", tooltip = addon.t("waits") }),
  })
end

return function() return kit.map(query.troubles.list({}).items, banner) end
