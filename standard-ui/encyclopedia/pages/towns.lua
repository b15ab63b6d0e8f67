-- The pages of towns, their services and what befalls them. Who holds a town is for the player to find out.
local addon = require("steading.addon")
local kit = require("standard.kit")
local prose = require("prose")
local shelf = require("shelf")
local ui = require("steading.ui")

-- The factors that a civic event can set. Each has the message `lever.<name>`.
local LEVERS = {
  "harvest",
  "spoilage",
  "imports",
  "tolls",
  "robbery",
  "lawful_wait",
  "lawful_price",
  "vouchers",
  "grey_price",
  "false_coin",
  "checks",
  "confidence",
  "recovery",
}
-- A town's ledger is shut while its lever is below this.
local LEDGER_SHUT_BELOW = 0.5

local towns = {}

---@param town table
---@return steading.Children
function towns.town(town)
  local size = shelf.get("town_sizes", town.size)
  local function is_beyond(other) return other.road_to == town.id end
  return {
    size and prose.fact("village", "town.size", { name = size.definition.name }),
    not town.road_to and prose.fact("road", "town.next_door"),
    town.is_frontier and prose.fact("letter", "town.frontier"),
    prose.links("town.roads", shelf.named("towns", { town.road_to }), shelf.where("towns", is_beyond)),
    prose.amounts("town.wares", town.wares),
    prose.links(
      "town.events",
      shelf.where("civic_events", function(event) return shelf.lists(event.towns, town.id) end)
    ),
  }
end

local function channel(caption, terms, facts)
  return kit.section(addon.t(caption), {
    ui.text({ text = terms.name, style = "strong" }),
    prose.fact("coin", "service.price", { price = terms.price }),
    facts,
    prose.links("service.places", shelf.named("buildings", terms.at)),
  })
end

---@param service table
---@return steading.Children
function towns.service(service)
  local lawful, grey, gives = service.lawful, service.grey, service.gives
  return {
    gives and prose.amounts("gives", { [gives.ware] = gives.amount }),
    channel("service.lawful", lawful, {
      lawful.hours and prose.fact("clock", "service.hours", { from = lawful.hours.from, to = lawful.hours["until"] }),
      prose.fact("scales", "service.standing", { least = lawful.least_standing }),
    }),
    grey and channel("service.grey", grey, {
      prose.fact("dice", "service.odds", { reliability = grey.reliability, exposure = grey.exposure }),
    }),
  }
end

-- A bulletin has blanks for where it is posted, which may open a sentence.
local function bulletin(event)
  local text = event.bulletin:gsub("{(%l+)}", function(blank) return addon.t("blank", { blank = blank }) end)
  text = text:gsub("^%l", string.upper):gsub("%. %l", string.upper)
  return ui.text({ text = text, style = "quote" })
end

---@param event table
---@return steading.Children
function towns.civic_event(event)
  local function share_of(share) return addon.t("share", { share = share }) end
  return {
    bulletin(event),
    prose.fact("clock", "civic.lasts", { hours = event.hours, reach = event.reach }),
    event.closes_road and prose.fact("road", "civic.closes_road"),
    (event.levers.ledger or 1) < LEDGER_SHUT_BELOW and prose.fact("book", "civic.ledger"),
    kit.map(LEVERS, function(lever) return prose.factor("lever." .. lever, event.levers[lever]) end),
    prose.amounts("civic.brings", event.brings),
    prose.links("civic.spoils", shelf.keyed("wares", event.spoils, share_of)),
    event.on and prose.links("civic.season", shelf.named("seasons", { event.on.season })),
    prose.links("civic.towns", shelf.named("towns", event.towns)),
    event.escalates and prose.links("civic.escalates", shelf.named("civic_events", { event.escalates.into })),
  }
end

return towns
