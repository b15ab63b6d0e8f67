-- Asking for what keeps people alive, and then for what the charter wants.
local check = require("steading.check")
local command = require("steading.command")
local query = require("steading.query")

local building = {}

-- One of each for so many residents.
local SAFEGUARDS =
  { { kind = "well", people = 20 }, { kind = "healers_hut", people = 40 }, { kind = "latrine", people = 20 } }

local function count_of(kind) return query.buildings.list({ kind = kind, limit = 0 }).total end

local function ask_for(kind)
  local asked = query.work.orders({}).sponsored
  for _, each in ipairs(asked) do
    if each == kind then return end
  end
  return #asked < 2 and check.plans.sponsor({ kind = kind }) and command.plans.sponsor({ kind = kind })
end

function building.keep_well(village)
  if village.unhoused > 2 then return end
  for _, safeguard in ipairs(SAFEGUARDS) do
    if count_of(safeguard.kind) * safeguard.people < village.people then return ask_for(safeguard.kind) end
  end
end

local function is_raising_a_work()
  for _, work in ipairs(query.works.list({}).items) do
    if work.state_id == "rising" and not work.is_great then return true end
  end
end

local function is_on_site(kind)
  for _, project in ipairs(query.buildings.list({ kind = kind }).items) do
    if project.stage ~= "standing" then return true end
  end
end

local targets = {}

local function take(step, goal)
  if step.kind_id == "building" then return not is_on_site(step.building_id) and ask_for(step.building_id) end
  if step.kind_id == "work" then
    local work = { work = step.work_id }
    return not is_raising_a_work() and check.works.begin(work) and command.works.begin(work)
  end
  if step.kind_id == "good" and targets[goal.id] == nil then
    targets[goal.id] = true
    local held = query.goods.get({ id = step.good_id }).total
    return command.goods.set_target({ good = step.good_id, amount = math.ceil(1.2 * (held + step.amount)) })
  end
end

function building.follow_charter()
  for _, stage in ipairs(query.charter.get({}).stages) do
    for _, goal in ipairs(stage.state_id == "open" and stage.goals or {}) do
      for _, step in ipairs(goal.steps) do
        if take(step, goal) then return true end
      end
    end
  end
end

return building
