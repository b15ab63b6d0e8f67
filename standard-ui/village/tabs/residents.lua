-- Everyone who lives here, and what they are doing.
local addon = require("steading.addon")
local kit = require("standard.kit")
local listing = require("listing")
local query = require("steading.query")
local ui = require("steading.ui")

local PAGE_SIZE = 15

local form = addon.state("residents", { search = "" })

local function resident_row(person)
  return kit.person_row(person, {
    detail = person.activity,
    tooltip = addon.t("residents.tooltip", { name = person.name, profession = person.profession, age = person.age }),
    trailing = ui.slot({ name = "village.resident_row", props = { person = person.id }, gap = 4 }),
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

return function()
  local page = kit.page({
    name = "residents",
    list = query.people.list,
    filter = { sort = "name", search = form.search },
    subject = form.search,
    size = PAGE_SIZE,
  })
  local is_searching = form.search ~= ""
  if is_searching and page.total == 0 then return { search_field(), kit.empty(addon.t("residents.no_match")) } end
  return { (is_searching or page.count > 1) and search_field(), listing("residents", page, resident_row) }
end
