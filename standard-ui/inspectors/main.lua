-- An inspector for each kind of thing that can be selected.
local addon = require("steading.addon")
local fields = require("field_lines")
local name = require("person.name")
local query = require("steading.query")
local selection = require("selection")
local ui = require("steading.ui")

local PERSON = { person = "The person's id. They may be dead." }
local BUILDING = { building = "The building's id. It may be unfinished." }

ui.declare_slot({ name = "person.header", description = "Under a person's portrait and name.", props = PERSON })
ui.declare_slot({ name = "person.actions", description = "A row of icon buttons, under their name.", props = PERSON })
ui.declare_slot({ name = "person.life", description = "At the top of a person's Life tab.", props = PERSON })
ui.declare_slot({ name = "person.work", description = "At the top of a resident's Work tab.", props = PERSON })
ui.declare_slot({
  name = "person.trade",
  description = "At the end of each trade's row in a resident's Work tab. There is room for an icon or two.",
  props = { person = "The resident's id.", trade = "The trade's id." },
})
ui.declare_slot({ name = "person.handiwork", description = "Under the trades in their Work tab.", props = PERSON })
ui.declare_slot({
  name = "heirloom.actions",
  description = "Under each heirloom in a person's Life tab.",
  props = { holder = "The id of whoever has it.", heirloom = "The id of its kind." },
})
ui.declare_slot({ name = "person.summary", description = "Always in sight, above a person's tabs.", props = PERSON })
ui.declare_slot({
  name = "person.tabs",
  description = "A person's tabs. Give each a title and an icon.",
  props = PERSON,
})
ui.declare_slot({
  name = "building.details",
  description = "At the top of a building's Overview tab.",
  props = BUILDING,
})
ui.declare_slot({
  name = "building.tabs",
  description = "A building's tabs. Give each a title and an icon.",
  props = BUILDING,
})
ui.declare_slot({
  name = "settlement.details",
  description = "At the top of a settlement's inspector.",
  props = { settlement = "Its id. It may be a town's." },
})

for _, kind in ipairs({ "person", "building", "household", "source", "animal", "settlement" }) do
  ui.contribute({
    slot = "hud.right",
    id = kind,
    order = 10,
    view = selection.inspector(kind, require(kind .. ".panel")),
  })
end

-- These kinds are left to other packages, which fill a slot with the whole card.
for _, kind in ipairs({ "region", "site", "route", "beast", "ward" }) do
  local slot = kind .. ".inspector"
  local function panel(id) return ui.slot({ name = slot, props = { [kind] = id } }) end
  ui.declare_slot({
    name = slot,
    description = ("The card of the selected %s."):format(kind),
    props = { [kind] = "Its id." },
  })
  ui.contribute({ slot = "hud.right", id = kind, order = 10, view = selection.inspector(kind, panel) })
end

ui.declare_slot({ name = "inspector.close", description = "Place this to show the button that clears the selection." })
ui.contribute({ slot = "inspector.close", id = "close", view = selection.close_button })

ui.contribute({ slot = "hud.person_menu", id = "menu", order = 10, view = require("person.menu") })
ui.contribute({ slot = "person.header", id = "identity", order = 10, view = require("person.identity") })
ui.contribute({ slot = "person.header", id = "new_name", order = 20, view = name.form })
ui.contribute({ slot = "person.actions", id = "rename", order = 90, view = name.button })
ui.contribute({ slot = "person.summary", id = "doing", order = 10, view = require("person.doing") })
-- There may be any number of these, so they go where they scroll.
ui.contribute({
  slot = "person.life",
  id = "fields",
  order = 20,
  view = function(props) return fields("person", query.people.get, props.person) end,
})

local function add_tabs(kind, tabs)
  for index, tab in ipairs(tabs) do
    ui.contribute({
      slot = kind .. ".tabs",
      id = tab.id,
      title = addon.t(tab.id),
      icon = tab.icon,
      order = index * 10,
      view = require(kind .. "." .. tab.id),
    })
  end
end

add_tabs("person", {
  { id = "life", icon = "book" },
  { id = "mood", icon = "sun" },
  { id = "why", icon = "idea" },
  { id = "work", icon = "hammer" },
  { id = "bonds", icon = "heart" },
  { id = "nature", icon = "person" },
  { id = "story", icon = "chronicle" },
})
add_tabs("building", {
  { id = "overview", icon = "eye" },
  { id = "jobs", icon = "hammer" },
  { id = "ledger", icon = "crate" },
  { id = "manage", icon = "gear" },
  { id = "past", icon = "book" },
})
