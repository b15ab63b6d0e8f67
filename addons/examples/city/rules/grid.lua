-- The grid charges cells until it fails. A cable to the tram line never fails, and shows on the meter.
local block = require("rules.block")
local query = require("steading.query")
local record = require("rules.record")
local world = require("steading.world")

local CELLS_PER_HOUR, TAPPED_PER_HOUR = 3, 3
local WARNING_HOURS = 6
local SHORTEST_CUT, LONGEST_CUT = 8, 30
-- The chance of a cut in a day. Air conditioners and heaters strain it most.
local CUT_CHANCE = { rains = 0.15, heat = 0.35, smog = 0.2, freeze = 0.5 }

local cuts = world.option({ id = "cuts", title = "option.cuts", type = "number", default = 1, min = 0, max = 2 })

-- `hours` counts down to the next change of `phase`, which is "up", "warned" or "down".
local supply = world.state("supply", { phase = "up", hours = 0, is_tapped = false, notice = 0 })

-- Content cannot read `world.state`, so the activities ask this.
local is_dark = world.field({ id = "is_dark", on = "settlement", type = "boolean" })

world.event_kind({ id = "bulletin", description = "event.bulletin", icon = "bell" })
world.event_kind({ id = "grid", description = "event.grid", icon = "cell" })

local function enter(phase, hours)
  supply.phase, supply.hours = phase, hours
  is_dark.set(block.get().id, phase == "down")
end

local function step_cut()
  supply.hours = supply.hours - 1
  if supply.hours > 0 then return end
  if supply.phase == "down" then
    enter("up", 0)
    world.record({ kind = "grid", text = "city.grid.back", causes = { supply.notice } })
    return
  end
  -- The City cuts the addresses that it thinks least of for longest.
  enter("down", math.floor(world.random(SHORTEST_CUT, LONGEST_CUT) * (1.25 - record.standing() / 2)))
  supply.notice =
    world.record({ kind = "grid", text = "city.grid.cut", amount = supply.hours, causes = { supply.notice } })
end

world.every({ hours = 1 }, function()
  if block.get().ended then return end
  local season = query.clock.now().season_id
  if supply.phase ~= "up" then
    step_cut()
  elseif world.chance(cuts() * (CUT_CHANCE[season] or 0) / 24) then
    enter("warned", WARNING_HOURS)
    supply.notice = world.record({ kind = "bulletin", text = "city.bulletin." .. season, amount = WARNING_HOURS })
  end

  local lawful = supply.phase == "down" and 0 or CELLS_PER_HOUR
  local wanted = lawful + (supply.is_tapped and TAPPED_PER_HOUR or 0)
  if block.deliver(block.building("meter"), "cells", wanted) > lawful then record.change({ attention = 1 }) end
end)

world.command({
  id = "tap",
  description = "command.tap",
  takes = { on = "boolean" },
  apply = function(given) supply.is_tapped = given.on end,
})

local grid = {}

---@return boolean
function grid.is_down() return supply.phase == "down" end

---@return { phase: string, hours: integer, is_tapped: boolean }
function grid.summary() return { phase = supply.phase, hours = supply.hours, is_tapped = supply.is_tapped } end

return grid
