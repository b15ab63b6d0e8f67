-- The inspector of a building, a store or a building site.
local kit = require("standard.kit")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")
local words = require("words")

return function(id)
  local building = query.buildings.get({ id = id })
  if not building then return nil end
  return kit.card({
    title = building.name,
    icon = building.icon,
    actions = selection.close_button(),
    ui.text({ text = building.description, style = "quote" }),
    kit.tabs({
      slot = "building.tabs",
      props = { building = id },
      subject = id,
      tooltip = words.tab_tooltip,
      width = kit.side_room(),
    }),
  })
end
