-- What the game has to say of itself or its saves. Each warning stays until the player puts it away.
local addon = require("steading.addon")
local events = require("steading.events")
local ui = require("steading.ui")

-- The texts, oldest first.
local unread = addon.state("warnings", {})

local warnings = {}

local function dismiss(text)
  for index = #unread, 1, -1 do
    if unread[index] == text then table.remove(unread, index) end
  end
end

---Shows a warning. One that is given again does not get a second card.
---@param warning { text: string }
function warnings.add(warning)
  dismiss(warning.text)
  table.insert(unread, warning.text)
end

events.on("app.warned", warnings.add)

local function card(text, width)
  return ui.panel({
    key = text,
    style = "error",
    width = width,
    padding = 8,
    ui.row({
      gap = 8,
      ui.icon({ name = "alert", size = 22, color = "warning" }),
      ui.text({ text = text, grow = 1 }),
      ui.button({
        text = addon.t("warning.dismiss"),
        label = addon.t("warning.dismiss.label", { text = text }),
        tooltip = addon.t("warning.dismiss.tooltip"),
        padding_y = 3,
        on_click = function() dismiss(text) end,
      }),
    }),
  })
end

---A card for each warning that has not been put away.
---@param width number In pixels.
---@return steading.Children
function warnings.cards(width)
  local cards = {}
  for index, text in ipairs(unread) do
    cards[index] = card(text, width)
  end
  return cards
end

return warnings
