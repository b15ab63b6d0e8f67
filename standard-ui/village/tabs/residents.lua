-- Everyone who lives here, and what they are doing.
local addon = require("steading.addon")
local field_column = require("field_column")

local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- Up to this many, a name is found sooner by eye.
local FEW = 15

local form = addon.state("residents", { search = "" })

local function marks(person)
  local ailment = person.ailment and addon.t("residents.ill", { ailment = person.ailment })
  return {
    kit.is_child(person) and ui.text({ text = person.profession, style = "label" }),
    ailment and ui.icon({ name = "medicine", size = 16, color = "warning", tooltip = ailment, label = ailment }),
    ui.slot({ name = "village.resident_row", props = { person = person.id }, gap = 4 }),
  }
end

local function resident_row(person, column)
  return kit.person_row(person, {
    detail = person.activity,
    tooltip = addon.t("residents.tooltip", { name = person.name, profession = person.profession, age = person.age }),
    menu = kit.person_menu(person),
    trailing = { marks(person), column.cell(person) },
  })
end

local function search_field()
  return ui.input({
    label = addon.t("residents.search"),
    placeholder = addon.t("residents.search"),
    tooltip = addon.t("residents.search.tooltip"),
    value = form.search,
    on_change = function(text) form.search = text end,
  })
end

-- The list goes to whoever is selected, once. It does not chase them as others come and go.
local sought = {}

local function row_of_selection(filter, subject)
  local id = view.selection()[1]
  if id ~= sought.id then
    local page = id
      and query.people.list({
        sort = filter.sort,
        descending = filter.descending,
        search = filter.search,
        position_of = id,
        limit = 0,
      })
    sought = { id = id, subject = subject, row = page and page.position }
  end
  return sought.subject == subject and sought.row or nil
end

return function()
  local is_searching = form.search ~= ""
  local column = field_column("person")
  local filter = { sort = column.sort or "name", descending = column.descending, search = form.search }
  local subject = form.search .. column.subject
  return {
    (is_searching or query.people.list({ limit = 0 }).total > FEW) and search_field(),
    not is_searching and ui.slot({ name = "village.first_residents", gap = 2 }),
    column.headings,
    kit.list({
      label = addon.t("residents.list"),
      list = query.people.list,
      filter = filter,
      subject = subject,
      scroll_to = row_of_selection(filter, subject),
      gap = 2,
      row = function(person) return resident_row(person, column) end,
      empty = kit.empty(addon.t(is_searching and "residents.no_match" or "residents.none")),
    }),
  }
end
