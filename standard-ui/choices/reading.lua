-- Which choice the player is reading, and when one is put in front of them.
local addon = require("steading.addon")
local events = require("steading.events")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local time = require("steading.time")
local ui = require("steading.ui")

-- While `is_open`, the card shows the choice `id`, or with none the record.
local shown = addon.state("reading", {})
local hold = kit.hold("reading")

local opens_at_once = addon.setting({
  id = "open_at_once",
  title = addon.t("open_at_once"),
  description = addon.t("open_at_once.description"),
  type = "boolean",
  default = true,
})

local reading = {}

---The choices that wait, soonest due first. Incidents have a window of their own, in which to say who steps in.
---@return steading.Choice[]
function reading.waiting()
  return kit.map(query.choices.list({}).items, function(choice) return not choice.incident and choice end)
end

---Whether the card shows, and the id of the choice on it.
---@return boolean, integer?
function reading.subject() return shown.is_open == true, shown.id end

local function is_undecided(id)
  local choice = id and query.choices.get({ id = id })
  return choice ~= nil and choice.state_id == "open"
end

---Opens the card at a choice, or with nil at the record. The world waits while there is something to decide.
---@param id integer?
function reading.open(id)
  shown.is_open, shown.id = true, id
  ui.raise_window("card")
  if is_undecided(id) then hold.pause() end
end

---Puts the card away, and lets the world go on.
function reading.close()
  shown.is_open, shown.id = false, nil
  hold.release()
end

-- Each press goes on to the next that waits, then to the record, and then puts the card away.
local function go_through()
  if shown.is_open and not shown.id then return reading.close() end
  local waiting, place = reading.waiting(), 1
  for index, choice in ipairs(waiting) do
    if choice.id == shown.id then place = index + 1 end
  end
  reading.open(waiting[place] and waiting[place].id)
end

input.action({ id = "choices", title = addon.t("action"), keys = { "shift+i" }, on_press = go_through })

events.on("choice.asked", function(event)
  if query.time_away.get({}).progress or is_undecided(shown.id) or not is_undecided(event.id) then return end
  if opens_at_once() or time.stopped_by() then reading.open(event.id) end
end)

return reading
