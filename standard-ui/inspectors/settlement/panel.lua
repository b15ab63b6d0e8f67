-- A settlement's inspector: its size and its story.
local addon = require("steading.addon")
local history = require("history")
local kit = require("standard.kit")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")

return function(id)
  local settlement = query.settlements.get({ id = id })
  if not settlement then return nil end
  return kit.card({
    title = settlement.name,
    icon = "village",
    actions = selection.close_button(),
    ui.text(addon.t("settlement.population", { count = settlement.population })),
    ui.scroll({ key = id, gap = 8, history(id) }),
  })
end
