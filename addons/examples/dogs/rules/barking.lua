-- A dog that smells a wolf warns its keeper, who is then quicker and harder to frighten.
local kennel = require("rules.kennel")
local query = require("steading.query")
local world = require("steading.world")

local SMELLS_TILES = 30
local TOO_HUNGRY_DAYS = 2
local WARNING = { days = 1 / 8, walk_pace = 1.25, nerve = 1.5 }

world.event_kind({ id = "barked", description = "event.barked", icon = "wolf" })

local function barks_at(wolves, dog)
  if #wolves == 0 or kennel.hunger.get(dog.keeper) >= TOO_HUNGRY_DAYS then return false end
  local keeper = query.people.get({ id = dog.keeper })
  if not keeper.alive then return false end
  for _, wolf in ipairs(wolves) do
    if (wolf.x - keeper.x) ^ 2 + (wolf.y - keeper.y) ^ 2 <= SMELLS_TILES ^ 2 then return true end
  end
  return false
end

local function warn(keeper)
  for _, figure in ipairs({ "walk_pace", "nerve" }) do
    world.modify({
      id = "warned." .. figure,
      on = keeper,
      figure = figure,
      factor = WARNING[figure],
      days = WARNING.days,
      because = "dogs.warned",
    })
  end
end

local function living_wolves()
  local wolves = {}
  for _, beast in ipairs(query.beasts.list({ species = "wolf", limit = 200 }).items) do
    if beast.alive then table.insert(wolves, beast) end
  end
  return wolves
end

local function sniff()
  local dogs = kennel.all()
  if #dogs == 0 then return end
  local wolves = living_wolves()
  for _, dog in ipairs(dogs) do
    local barks = barks_at(wolves, dog)
    if barks then warn(dog.keeper) end
    if barks and not dog.is_barking then
      world.record({ kind = "barked", text = "dogs.barked", people = { dog.keeper } })
    end
    dog.is_barking = barks
  end
end

-- Looking often would be dear. The event catches the wolf that comes between two looks.
world.every({ hours = 1 }, sniff)
world.on("fight.began", sniff)
