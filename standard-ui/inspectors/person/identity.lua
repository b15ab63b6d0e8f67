-- Who someone is: portrait, name, age, profession and household.
local addon = require("steading.addon")
local follow = require("follow")
local kit = require("standard.kit")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")

return function(props)
  local person = query.people.get({ id = props.person })
  if not person then return nil end
  local facts = { profession = person.profession, age = person.age }
  return ui.row({
    gap = 8,
    align = "start",
    ui.portrait({ person = person.id, size = kit.is_compact() and 60 or 76 }),
    ui.column({
      grow = 1,
      ui.text({ text = person.name, style = "heading", lines = 2 }),
      ui.text({
        text = addon.t(person.alive and "person.living" or person.has_left and "person.gone" or "person.dead", facts),
        style = "small",
      }),
      kit.link(person.household, { style = "small", lines = 1 }),
      ui.row({ ui.slot({ name = "person.actions", props = props, wrap = true }) }),
    }),
    ui.column({ gap = 2, selection.close_button(), person.alive and follow.button(person.id) }),
  })
end
