-- The list of residents that the work board's pages share, and the field that narrows it.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local form = addon.state("residents", { search = "" })

local residents = {}

---The field that narrows the list by name.
---@param width? number
---@return steading.Widget
function residents.search_field(width)
  return ui.input({
    width = width,
    label = addon.t("residents.search"),
    placeholder = addon.t("residents.search"),
    tooltip = addon.t("residents.search.tooltip"),
    value = form.search,
    on_change = function(text) form.search = text end,
  })
end

---Someone's name as a link, on one line.
---@param person steading.Person
---@return steading.Widget
function residents.name(person) return kit.linked_text({ { text = person.name, id = person.id } }, { lines = 1 }) end

---Those whose name matches the field, of whom only the ones in view are read.
---@param label string
---@param row fun(person: steading.Person, index: integer): steading.Children
---@param order? { sort: string, descending: boolean } By name unless given.
---@return steading.Children
function residents.list(label, row, order)
  order = order or { sort = "name", descending = false }
  return kit.list({
    label = label,
    list = query.people.list,
    filter = { sort = order.sort, descending = order.descending, search = form.search },
    subject = ("%s %s %s"):format(form.search, order.sort, order.descending),
    gap = 2,
    row = row,
    empty = kit.empty(addon.t(form.search == "" and "residents.none" or "residents.no_match")),
  })
end

return residents
