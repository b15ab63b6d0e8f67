-- A person's inspector. It reads nothing of the person itself, so only its parts rerun as they go about their day.
local kit = require("standard.kit")
local ui = require("steading.ui")
local words = require("words")

return function(id)
  local props = { person = id }
  return ui.panel({
    padding = 10,
    gap = 6,
    ui.slot({ name = "person.header", props = props, gap = 4 }),
    ui.slot({ name = "person.summary", props = props, gap = 4 }),
    kit.tabs({
      slot = "person.tabs",
      props = props,
      subject = id,
      tooltip = words.tab_tooltip,
      width = kit.side_room(),
    }),
  })
end
