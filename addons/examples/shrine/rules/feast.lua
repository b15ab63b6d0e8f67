-- The feast that ends each season, and the blessing that follows it.
local query = require("steading.query")
local ribbons = require("rules.ribbons")
local world = require("steading.world")

local BEGINS_AT_HOUR, LASTS_HOURS = 16, 5
local RIBBONS_EACH = 4 -- So many for each resident earn a whole blessing.

-- `most` is what a whole blessing adds to the figure's factor.
local BLESSINGS = {
  fields = { figure = "crop_yield", most = 0.25 },
  health = { figure = "illness_chance", most = -0.5 },
  road = { figure = "arrival_chance", most = 1 },
}

local feast = world.state("feast", { blessing = "fields", guests = 0 })

-- Content cannot read `world.state`, so the activity asks this field whether the feast is on.
local is_feasting = world.field({ id = "is_feasting", on = "settlement", type = "boolean" })

world.event_kind({ id = "feast", description = "event.feast", icon = "candle" })
world.event_kind({ id = "blessed", description = "event.blessed", icon = "star" })
world.event_kind({ id = "neglected", description = "event.neglected", icon = "shrine" })

local function home() return query.settlements.list({ limit = 1 }).items[1] end

local function season_length(now) return query.catalog.get({ kind = "seasons", id = now.season_id }).days end

local function ribbons_wanted(village) return RIBBONS_EACH * math.max(1, village.population) end

world.every({ days = 1, at = BEGINS_AT_HOUR }, function()
  local now = query.clock.now()
  if now.day_of_season < season_length(now) then return end
  local village = home()
  if village.ended then return end
  feast.guests = 0
  is_feasting.set(village.id, true)
  local began = world.record({ kind = "feast", text = "shrine.feast", amount = ribbons.count(village.id) })
  world.after({ hours = LASTS_HOURS }, "end_feast", began)
end)

world.effect("join_feast", function() feast.guests = feast.guests + 1 end)

local function bless(village, strength, cause)
  local blessing = BLESSINGS[feast.blessing]
  world.record({ kind = "blessed", text = "shrine.blessed." .. feast.blessing, causes = { cause } })
  world.modify({
    id = "blessing",
    on = village.id,
    figure = blessing.figure,
    factor = 1 + blessing.most * strength,
    days = season_length(query.clock.now()),
    because = "shrine.blessing",
  })
end

world.timer("end_feast", function(began)
  local village = home()
  local strength = math.min(1, ribbons.count(village.id) / ribbons_wanted(village))
  if strength > 0 and feast.guests * 2 >= village.population then
    bless(village, strength, began)
  else
    world.record({ kind = "neglected", text = "shrine.neglected", causes = { began } })
  end
  is_feasting.set(village.id, false)
  ribbons.take_down()
end)

world.query({
  id = "feast",
  description = "query.feast",
  run = function()
    local village, now = home(), query.clock.now()
    return {
      days_left = season_length(now) - now.day_of_season,
      blessing = feast.blessing,
      ribbons = ribbons.count(village.id),
      ribbons_wanted = ribbons_wanted(village),
    }
  end,
})

world.command({
  id = "ask_for",
  description = "command.ask_for",
  takes = { blessing = "string" },
  check = function(given)
    if not BLESSINGS[given.blessing] then return "not_found", "rejection.no_such_blessing" end
  end,
  apply = function(given) feast.blessing = given.blessing end,
})
