-- Quiet sounds for what the player should look up at. However fast the world runs, they are seconds apart.
local events = require("steading.events")
local query = require("steading.query")
local sound = require("steading.sound")
local time = require("steading.time")

local SECONDS_APART = 4
-- An alert of a lower level can wait, and so makes no sound.
local PRESSING_LEVEL = 2

local KINDS_BY_CUE = {
  danger = { "fight.began", "fire.noticed" },
  good = {
    "caravan.returned",
    "contract.kept",
    "gathering.feast",
    "gathering.wedding",
    "outpost.founded",
    "person.arrived",
    "person.born",
    "person.rescued",
    "project.finished",
    "quest.done",
    "settlement.recovered",
  },
  notice = { "civic.announced", "civic.began", "dialogue.began", "quest.began" },
}

-- These are heard only in the foreground. The engine lowers the tier of what happens often.
local TROUBLES = {
  "bank.failed",
  "building.burnt",
  "caravan.lost",
  "caravan.robbed",
  "contract.broken",
  "fight.fell",
  "goods.ran_out",
  "harvest.lost",
  "household.left",
  "incident.grave",
  "person.died",
  "person.failing",
  "person.left",
  "quest.failed",
  "settlement.abandoned",
  "settlement.rationing",
  "theft.caught",
}

local is_catching_up = query.time_away.get({}).progress ~= nil
-- The cue that was last played, until its quiet is over.
local recent
local is_danger_waiting = false

local function play(cue)
  if is_catching_up then return end
  if recent then
    -- Any other cue is dropped, but good news must not hide a fire.
    is_danger_waiting = is_danger_waiting or (cue == "danger" and recent ~= "danger")
    return
  end
  sound.play(cue)
  recent, is_danger_waiting = cue, false
  time.after(SECONDS_APART, function()
    recent = nil
    if is_danger_waiting then play("danger") end
  end)
end

local function alert_levels()
  local levels = {}
  for _, alert in ipairs(query.alerts.list({}).items) do
    levels[alert.key] = alert.level
  end
  return levels
end

local known_levels = alert_levels()

-- No event tells of a new alert, so the list is looked over.
local function review_alerts()
  local levels = alert_levels()
  for key, level in pairs(levels) do
    if level >= PRESSING_LEVEL and level > (known_levels[key] or 0) then play("warning") end
  end
  known_levels = levels
end

for cue, kinds in pairs(KINDS_BY_CUE) do
  for _, kind in ipairs(kinds) do
    events.on(kind, function() play(cue) end)
  end
end
for _, kind in ipairs(TROUBLES) do
  events.on(kind, function(event)
    if event.tier == "foreground" then play("warning") end
  end)
end
events.on("away.began", function() is_catching_up = true end)
events.on("away.ended", function() is_catching_up = false end)
time.every(SECONDS_APART, review_alerts)
