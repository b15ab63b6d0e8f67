-- The people whom the player has starred. They travel with the save.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- Few enough that the other residents stay in sight.
local PAGE_SIZE = 3

-- Their ids, in the order that they were starred or dragged into.
local starred = addon.state("favourites", {}, "save")

local favourites = {}

local function position_of(person)
  for position, id in ipairs(starred) do
    if id == person then return position end
  end
end

---@param person integer
function favourites.toggle(person)
  local position = position_of(person)
  if position then
    table.remove(starred, position)
  else
    table.insert(starred, person)
  end
end

---@param person integer
---@return boolean
function favourites.has(person) return position_of(person) ~= nil end

---The view of the star under a person's name.
---@param props { person: integer }
function favourites.button(props)
  local is_starred = favourites.has(props.person)
  return kit.icon_button({
    icon = "star",
    label = addon.t("favourite"),
    tooltip = addon.t(is_starred and "favourite.remove" or "favourite.add"),
    selected = is_starred,
    on_click = function() favourites.toggle(props.person) end,
  })
end

-- Anyone who is dropped among them becomes one.
local function put_beside(person, neighbour, is_after)
  if person == neighbour then return end
  if favourites.has(person) then favourites.toggle(person) end
  table.insert(starred, position_of(neighbour) + (is_after and 1 or 0), person)
end

local function row(id)
  local person = query.people.get({ id = id })
  if not person then return nil end
  local label = addon.t("favourite.label", { name = person.name })
  return ui.column({
    key = id,
    accepts = "person",
    inserts = true,
    on_drop = function(other, drop) put_beside(other, id, drop.is_after) end,
    kit.person_row(person, {
      detail = person.activity,
      label = label,
      tooltip = addon.t("favourite.tooltip", { name = person.name }),
      menu = kit.person_menu(person),
      trailing = ui.icon({ name = "star", size = 16, color = "accent" }),
    }),
  })
end

---The view of the favourites, which lead the village's list of residents.
function favourites.list()
  if #starred == 0 then return nil end
  local page = kit.page({ name = "favourites", list = kit.as_query(starred), size = PAGE_SIZE })
  local words =
    { previous = addon.t("favourite.previous"), next = addon.t("favourite.next"), no_more = addon.t("no_more") }
  return ui.panel({ style = "inset", padding = 2, gap = 2, kit.map(page.items, row), kit.pager(page, words) })
end

return favourites
