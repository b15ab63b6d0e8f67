-- List rows that select and show a person or a place.
local links = require("links")
local ui = require("steading.ui")
local view = require("steading.view")

local PICTURE_SIZE = 34

---@class kit.RowOptions
---@field detail? string A second line, under the name.
---@field label? string The name unless given. Give another if the same thing is listed elsewhere on screen.
---@field tooltip? string What a click does.
---@field trailing? steading.Children Shown at the end of the row.
---@field menu? fun(): steading.Children What a right click drops down, such as `kit.person_menu` gives.

local function row(thing, picture, options, drag)
  local id = thing.id
  return ui.button({
    key = id,
    style = "quiet",
    justify = "start",
    padding_x = 4,
    padding_y = 2,
    gap = 8,
    label = options.label or thing.name,
    tooltip = options.tooltip,
    selected = view.selection()[1] == id,
    on_click = function() links.show(id) end,
    menu = options.menu,
    drag = drag,
    picture,
    ui.column({
      grow = 1,
      ui.text({ text = thing.name, style = "strong", lines = 1 }),
      options.detail and ui.text({ text = options.detail, style = "small", lines = 1 }),
    }),
    options.trailing,
  })
end

---A portrait and a name. A click selects and shows the person. It can be dragged, as the kind "person" with their id.
---@param person { id: integer, name: string } A snapshot will do.
---@param options? kit.RowOptions What else the row says.
---@return steading.Widget
---@usage return kit.person_row(query.people.list({}).items[1], { detail = "The first to arrive" })
local function person_row(person, options)
  local drag = { kind = "person", value = person.id, text = person.name, icon = "person" }
  return row(person, ui.portrait({ person = person.id, size = PICTURE_SIZE }), options or {}, drag)
end

---An icon and a name. A click selects and shows the building, source or household.
---@param place { id: integer, name: string, icon: string? } A snapshot will do. With no icon, it shows a house.
---@param options? kit.RowOptions What else the row says.
---@return steading.Widget
---@usage return kit.place_row(query.buildings.list({}).items[1], { detail = "In good repair" })
local function place_row(place, options)
  return row(place, ui.icon({ name = place.icon or "home", size = 26, color = "accent" }), options or {})
end

return { person_row = person_row, place_row = place_row }
