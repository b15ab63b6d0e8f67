-- The overlay of who is working where, and what is held up.
local addon = require("steading.addon")
local kit = require("standard.kit")
local legend = require("overlays.legend")
local marks = require("marks")
local query = require("steading.query")
local screen = require("overlays.screen")
local ui = require("steading.ui")

local work = {}

local function count_jobs(building)
  local counts = { hands = 0, waiting = 0, blocked = 0 }
  for _, id in ipairs(building.jobs) do
    local job = query.work.get({ id = id })
    if job and job.open then
      counts.hands = counts.hands + #job.workers
      if job.blocked then
        counts.blocked = counts.blocked + 1
      elseif #job.workers == 0 then
        counts.waiting = counts.waiting + 1
      end
    end
  end
  return counts
end

local TALLIES = {
  { id = "hands", icon = "people", color = "good" },
  { id = "waiting", icon = "clock", color = "accent" },
  { id = "blocked", icon = "ban", color = "warning" },
}

local function building_tag(id)
  local building = query.buildings.get({ id = id })
  if not building then return nil end
  local counts = count_jobs(building)
  local readings = kit.map(TALLIES, function(tally)
    local text = addon.t("work." .. tally.id, { count = counts[tally.id] })
    return counts[tally.id] > 0 and { icon = tally.icon, text = text, color = tally.color }
  end)
  return #readings > 0 and marks.tag(building, readings)
end

local function tile_of(thing) return { x = math.floor(thing.x + 0.5), y = math.floor(thing.y + 0.5) } end

-- Whole tiles keep the thread from being drawn again at every step.
local function worker_marks(id)
  local person = query.people.get({ id = id })
  local job = person and person.job and query.work.get({ id = person.job })
  local place = job and query.things.get({ id = job.building })
  if not (person and job and place) then return nil end
  local thread = { kind = "line", points = { tile_of(person), tile_of(place) }, stroke = "ink", alpha = 0.6 }
  return {
    ui.shapes({ key = "thread " .. id, shapes = { thread } }),
    marks.tag(person, { { icon = job.icon, text = person.given_name } }),
  }
end

---@return steading.Children
function work.map() return { screen.each("person", worker_marks), screen.each("building", building_tag) } end

---@return steading.Children
function work.legend()
  return {
    legend.line("wood", "legend.work.worker"),
    kit.map(TALLIES, function(tally) return legend.line(tally.icon, "legend.work." .. tally.id, tally.color) end),
    legend.distance(),
  }
end

return work
