-- What a town can do for one of the player's people, beside the terms of one service.
local addon = require("steading.addon")
local choice = require("choice")
local kit = require("standard.kit")
local query = require("steading.query")
local record = require("standing.record")
local roster = require("roster")
local terms = require("services.terms")
local ui = require("steading.ui")

local TOWN_WIDTH = 184

-- `person` is who would ask, and `service` is the place in the index of the one that is open.
local state = addon.state("services", { service = 1 })

-- Those who are in the town come first, since nobody else can be served.
local function seekers_around(visitors)
  local is_there, present, absent = {}, {}, {}
  for _, id in ipairs(visitors) do
    is_there[id] = true
  end
  for _, person in ipairs(roster()) do
    local name = is_there[person.id] and addon.t("seeker.there", person) or person.name
    table.insert(is_there[person.id] and present or absent, { id = person.id, name = name })
  end
  return table.move(absent, 1, #absent, #present + 1, present)
end

local function chosen_among(seekers, visitors, purpose)
  local ids = kit.map(seekers, function(seeker) return seeker.id end)
  local picked = kit.map(ids, function(id) return id == state.person and id end)[1]
  return picked or kit.freest(#visitors > 0 and visitors or ids, purpose) or ids[1]
end

local function pickers(seekers, person, purpose)
  return {
    ui.row({
      gap = 8,
      choice.town_picker(TOWN_WIDTH),
      ui.portrait({ person = person, size = 28 }),
      kit.person_picker({
        label = addon.t("seeker"),
        tooltip = addon.t("seeker.tooltip"),
        value = person,
        people = seekers,
        purpose = purpose,
        on_change = function(id) state.person = id end,
      }),
    }),
    kit.breaks_off({ person }, purpose),
  }
end

local function entry(service, place)
  return kit.index_entry({
    id = place,
    icon = service.icon,
    color = service.lawful.refusal and service.grey.refusal and "muted",
    name = service.name,
    label = addon.t("turn_to", { name = service.name }),
    is_open = place == state.service,
    on_click = function() state.service = place end,
  })
end

return function()
  local town = choice.town()
  if not town then return kit.empty(addon.t("no_towns")) end
  local visitors, purpose = assert(query.towns.get({ id = town.id })).visitors, { town = town.id }
  local seekers = seekers_around(visitors)
  if #seekers == 0 then return kit.empty(addon.t("seeker.none")) end
  local seeker = { person = chosen_among(seekers, visitors, purpose), town = town.id }
  local services = query.services.compare(seeker)
  local open = services[state.service]
  local civic_record = query.people.civic_record({ id = seeker.person })
  return {
    pickers(seekers, seeker.person, purpose),
    civic_record and record.ticket(civic_record),
    open and kit.spread(kit.map(services, entry), state.service, terms(open, seeker))
      or kit.empty(addon.t("services.none", town)),
  }
end
