-- Where an expedition can be sent, and what it can do there.
local addon = require("steading.addon")
local kit = require("standard.kit")
local known = require("known")
local query = require("steading.query")

---@class wilds.Destination
---@field name string
---@field aims { id: string, name: string }[] The best first.
---@field aim? string The one to begin with, if that is not the first.
---@field target? integer A site, a region, or someone who is lost.
---@field x? number A tile, if there is no target.
---@field y? number
---@field quarry? string The kind of beast that a hunt would be for.

local destination = {}

---A bare tile as a destination.
---@param tile wilds.Point
---@return wilds.Destination
function destination.at(tile)
  local land = query.land.at({ x = tile.x, y = tile.y })
  local name = land.region and addon.t("destination.spot", { region = land.name }) or addon.t("map.unseen")
  return { name = name, aims = land.aims, x = tile.x, y = tile.y }
end

local function place(found) return found and { name = found.name, aims = found.aims, target = found.id } end

local BY_KIND = {}

function BY_KIND.site(thing) return place(query.sites.get({ id = thing.id })) end

function BY_KIND.region(thing) return place(query.regions.get({ id = thing.id })) end

function BY_KIND.route(thing) return destination.of(query.routes.get({ id = thing.id }).to) end

function BY_KIND.beast(thing)
  local spot = destination.at(thing)
  spot.aim, spot.quarry = "hunt", query.beasts.get({ id = thing.id }).species
  return spot
end

function BY_KIND.person(thing)
  local readiness = query.people.orders({ id = thing.id })
  if not (readiness and readiness.lost) then return nil end
  return { name = thing.name, aims = { { id = "search", name = addon.t("destination.search") } }, target = thing.id }
end

---A thing as a destination. A route leads to its site, a beast to a hunt, and someone who is lost to a search.
---@param id integer
---@return wilds.Destination? destination Nil if no expedition could be sent to it.
function destination.of(id)
  local thing = query.things.get({ id = id })
  return thing and BY_KIND[thing.kind] and BY_KIND[thing.kind](thing)
end

---Everything that can be chosen by name: the lost, then sites, then regions.
---@return { value: integer, text: string }[]
function destination.options()
  local options = {}
  local function add(things)
    local group = kit.map(things, function(thing) return { value = thing.id, text = thing.name } end)
    table.sort(group, function(first, second) return first.text < second.text end)
    table.move(group, 1, #group, #options + 1, options)
  end
  add(kit.map(query.incidents.list({ open = true }).items, function(incident)
    local lost = not incident.x and incident.people[1]
    return lost and query.things.get({ id = lost })
  end))
  add(known.landmarks(query.sites.list))
  add(known.landmarks(query.regions.list))
  return options
end

return destination
