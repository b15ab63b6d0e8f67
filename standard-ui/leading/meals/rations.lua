-- The rations that stand, and what each other level would come to.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local BUTTON_WIDTH = 190

local function level_row(level, chosen, figures)
  return ui.row({
    key = level.id or "",
    gap = 10,
    ui.button({
      text = level.name,
      width = BUTTON_WIDTH,
      padding_y = 3,
      selected = level.id == chosen,
      tooltip = addon.t("rations.choose"),
      on_click = function() command.settlements.set_rations({ level = level.id }) end,
    }),
    ui.column({
      grow = 1,
      ui.text({ text = level.description, style = "small" }),
      figures and ui.text({ text = figures, style = "small", color = "accent" }),
    }),
  })
end

local function warning(text) return ui.text({ text = text, color = "warning" }) end

return function()
  local rations = query.settlements.rations({})
  if #rations.levels == 0 then return nil end
  local unordered = { name = addon.t("rations.unordered"), description = addon.t("rations.unordered.meaning") }
  return kit.card({
    title = addon.t("rations"),
    icon = "food",
    style = "inset",
    rations.is_cutting_back and warning(addon.t("rations.cutting_back")),
    rations.most_health < 0.99 and warning(addon.t("rations.weakened", { health = rations.most_health })),
    rations.ends_when and ui.text(addon.t("rations.ends", { when = rations.ends_when })),
    level_row(unordered, rations.level_id),
    kit.map(
      rations.levels,
      function(level) return level_row(level, rations.level_id, addon.t("rations.figures", level)) end
    ),
  })
end
