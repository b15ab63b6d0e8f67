-- The card that holds the village view, and folds away.
local addon = require("steading.addon")
local input = require("steading.input")
local kit = require("standard.kit")
local ui = require("steading.ui")

local UNSCROLLED = { [addon.id .. "/residents"] = true }

local panel = addon.state("panel", { is_open = true })

local function toggle() panel.is_open = not panel.is_open end

input.action({ id = "toggle", title = addon.t("toggle"), keys = { "v" }, on_press = toggle })

local function tab_tooltip(title) return addon.t("tab.tooltip", { title = title }) end

return function()
  local label = addon.t(panel.is_open and "fold" or "unfold")
  return kit.card({
    title = addon.t("title"),
    icon = "village",
    actions = kit.icon_button({
      icon = panel.is_open and "up" or "down",
      label = label,
      tooltip = kit.with_key(label, "toggle"),
      on_click = toggle,
    }),
    panel.is_open and {
      ui.slot({ name = "village.summary", gap = 6 }),
      kit.tabs({ slot = "village.tabs", tooltip = tab_tooltip, width = kit.side_room(), unscrolled = UNSCROLLED }),
    },
  })
end
