-- The expedition that is being planned, and its forecast.
--
-- A forecast searches for a path, and whatever a view asks is asked again as the world moves. So no view asks for one:
-- it is read here, after each change, and now and then while time passes.
local addon = require("steading.addon")
local command = require("steading.command")
local destination = require("planner.destination")
local kit = require("standard.kit")
local known = require("known")
local query = require("steading.query")
local time = require("steading.time")
local ui = require("steading.ui")
local view = require("steading.view")

local PAGE_SIZE = 20
-- A forecast is read again when it is half a game hour old, but no more often than this in real time.
local STALE_AFTER_TICKS, CHECK_SECONDS = 600, 3

---@class wilds.Draft
---@field is_open boolean
---@field destination wilds.Destination
---@field aim string
---@field people integer[]
---@field leader? integer Nil leaves it to the best suited.
---@field page integer Of the candidates.
local state = addon.state("draft", { is_open = false, people = {}, page = 1 })

local plan, planned_at, stop_checking

local draft = { state = state }

local function arguments()
  local to = state.destination
  local quarry = state.aim == "hunt" and to.quarry or nil
  return {
    people = state.people,
    leader = state.leader,
    aim = state.aim,
    target = to.target,
    x = to.x,
    y = to.y,
    quarry = quarry,
  }
end

local function replan()
  local asked = arguments()
  asked.offset, asked.limit = (state.page - 1) * PAGE_SIZE, PAGE_SIZE
  -- A very long search can be cut short by the limit on one call. The last forecast must not then pass for this one.
  plan = { refusal = addon.t("send.unplanned"), candidates = plan and plan.candidates or { items = {}, total = 0 } }
  planned_at = query.clock.now().tick
  plan = query.expeditions.plan(asked)
end

local function replan_if_stale()
  if query.clock.now().tick - planned_at >= STALE_AFTER_TICKS then replan() end
end

local function keep_planning()
  stop_checking = stop_checking or time.every(CHECK_SECONDS, replan_if_stale)
  replan()
end

local function aim_at(to)
  state.destination, state.aim = to, to.aim or to.aims[1].id
end

local function selected_residents()
  local home = known.home().id
  return kit.map(view.selection(), function(id)
    local person = query.people.get({ id = id })
    local is_resident = person and person.alive and person.settlement == home and not kit.is_child(person)
    return is_resident and not query.people.orders({ id = id }).lost and id
  end)
end

local function likeliest_destination()
  local selected, first = view.selection()[1], destination.options()[1]
  local last = state.destination ---@type wilds.Destination?
  if last and last.target then last = destination.of(last.target) end
  return selected and destination.of(selected)
    or last
    or first and destination.of(first.value)
    or destination.at(known.home())
end

---Opens the planner. Any people who are selected become the party.
---@param to? wilds.Destination What is selected unless given, or else the last one.
function draft.open(to)
  local selected = selected_residents()
  if #selected > 0 then
    state.people, state.leader = selected, nil
  end
  state.is_open, state.page = true, 1
  ui.raise_window("planner")
  aim_at(to or likeliest_destination())
  keep_planning()
end

---Closes the planner, and keeps the party for the next time.
function draft.close()
  if stop_checking then stop_checking() end
  state.is_open, stop_checking = false, nil
end

---How it might go, as of the last change.
---@return steading.Expedition
function draft.plan() return plan end

---The candidates, as `kit.pager` takes them.
---@return standard.kit.Page
function draft.page()
  local candidates = plan.candidates
  local function turn_to(number)
    state.page = number
    replan()
  end
  local count = math.max(math.ceil(candidates.total / PAGE_SIZE), state.page)
  return { items = candidates.items, total = candidates.total, number = state.page, count = count, turn_to = turn_to }
end

---@param to? wilds.Destination Nil changes nothing.
function draft.set_destination(to)
  if to then aim_at(to) end
  replan()
end

---@param aim string One of the destination's.
function draft.set_aim(aim)
  state.aim = aim
  replan()
end

---@param person? integer One of the party. Nil leaves it to the best suited.
function draft.set_leader(person)
  state.leader = person
  replan()
end

---@param person integer
---@return boolean
function draft.is_going(person)
  for _, id in ipairs(state.people) do
    if id == person then return true end
  end
  return false
end

---@param person integer
---@param is_going boolean
function draft.set_going(person, is_going)
  state.people = kit.map(state.people, function(id) return id ~= person and id end)
  if is_going then table.insert(state.people, person) end
  if state.leader == person then state.leader = nil end
  replan()
end

---Sends the party and closes the planner. If the world has moved on and refuses, the forecast then says why.
function draft.send()
  if not command.expeditions.send(arguments()) then return replan() end
  state.people, state.leader = {}, nil
  draft.close()
end

-- The draft outlives a reload, and its forecast does not.
if state.is_open then keep_planning() end

return draft
