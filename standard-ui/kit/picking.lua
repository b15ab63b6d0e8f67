-- Choosing people: who is free, and what choosing the others would break off. The words are the engine's.
local map = require("map")
local query = require("steading.query")
local ui = require("steading.ui")

-- No person has this id.
local NOBODY = 0

---What people are wanted for. Whoever is at that already counts as free.
---@class kit.Purpose
---@field quest? integer A quest's id.
---@field town? integer The id of the settlement where they are wanted.
---@field incident? integer The id of an incident that they are to answer.
---@field job? integer The id of a job that they are to be assigned.

---@class kit.PersonPickerOptions
---@field label string Its name, for screen readers and tests.
---@field people { id: integer, name: string, text: string? }[] Who is offered. `text` is shown in place of the name.
---@field on_change fun(person: integer) Runs when someone is picked.
---@field value? integer Who is chosen. With none, it shows its label, and is for adding one person after another.
---@field purpose? kit.Purpose What they are wanted for.
---@field tooltip? string The label unless given.
---@field width? number In pixels. With none, it takes the room that there is.

local function availability(people, purpose)
  local arguments = { people = people }
  for name, id in pairs(purpose or {}) do
    arguments[name] = id
  end
  return query.people.availability(arguments)
end

---Whom to offer until the player chooses: the first who is free, or else whoever has least to break off.
---@param people integer[] Their ids, the best suited first.
---@param purpose? kit.Purpose What they are wanted for.
---@return integer? person Nil if none of them is alive.
---@usage return kit.link(assert(kit.freest({ query.people.list({}).items[1].id })))
local function freest(people, purpose)
  local best
  for _, person in ipairs(availability(people, purpose)) do
    if not best or person.cost < best.cost then best = person end
  end
  return best and best.id
end

---Those who could be sent with nothing broken off, in the same order.
---@param people integer[] Their ids.
---@param purpose? kit.Purpose What they are wanted for.
---@return integer[]
---@usage return kit.links(kit.free_among({ query.people.list({}).items[1].id }))
local function free_among(people, purpose)
  return map(availability(people, purpose), function(person) return person.free and person.id end)
end

---A line for each of these people who is not free, which says what sending them would break off.
---@param people integer[] The ids of those who are chosen.
---@param purpose? kit.Purpose What they are wanted for.
---@return steading.Widget[]
---@usage return kit.breaks_off({ query.people.list({}).items[1].id })
local function breaks_off(people, purpose)
  return map(availability(people, purpose), function(person)
    local color = person.able and "warning" or "bad"
    return person.warning
      and ui.row({
        key = "breaks off " .. person.id,
        gap = 4,
        ui.icon({ name = "alert", size = 14, color = color }),
        ui.text({ text = person.warning, style = "small", color = color, grow = 1 }),
      })
  end)
end

---A tooltip, with a line added for each of these people who is not free. It is for a button with no room beside it.
---@param tooltip string What the button does.
---@param people integer[] The ids of those whom it would send.
---@param purpose? kit.Purpose What they are wanted for.
---@return string
---@usage return ui.text(kit.with_warnings("Send them", { query.people.list({}).items[1].id }))
local function with_warnings(tooltip, people, purpose)
  local warnings = map(availability(people, purpose), function(person) return person.warning end)
  return table.concat({ tooltip, table.unpack(warnings) }, "\n")
end

---A list from which to pick a person. The free come first, and the others are marked with what they are at.
---Put `kit.breaks_off` under it, for whoever is chosen.
---@param options kit.PersonPickerOptions Who is offered, and for what.
---@return steading.Widget
---@usage return kit.person_picker({ label = "Who goes", people = query.people.list({}).items, on_change = print })
local function person_picker(options)
  local statuses = {}
  for _, person in ipairs(availability(map(options.people, function(each) return each.id end), options.purpose)) do
    statuses[person.id] = person.status
  end
  local free, busy = { not options.value and { value = NOBODY, text = options.label } or nil }, {}
  for _, person in ipairs(options.people) do
    local status = statuses[person.id]
    local text = status and ("%s · %s"):format(person.name, status) or person.text or person.name
    table.insert(status and busy or free, { value = person.id, text = text })
  end
  return ui.select({
    key = not options.value and "among " .. #options.people or nil, -- A new key puts it back to its first option.
    label = options.label,
    tooltip = options.tooltip or options.label,
    value = options.value or NOBODY,
    options = table.move(busy, 1, #busy, #free + 1, free),
    width = options.width,
    grow = not options.width and 1 or nil,
    padding_y = 2,
    on_change = function(id)
      if id ~= NOBODY then options.on_change(id) end
    end,
  })
end

return {
  breaks_off = breaks_off,
  free_among = free_among,
  freest = freest,
  person_picker = person_picker,
  with_warnings = with_warnings,
}
