-- A spec cannot hear, so it runs the cues in its own Lua state and notes what they ask for.
local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local sound = require("steading.sound")
local test = require("steading.test")

it("a fire is heard once, and not at all while the world catches up", function()
  test.start({ scenario = "hamlet", seed = 1, towns = 0 })
  local heard = {}
  sound.play = function(cue) table.insert(heard, cue) end -- luacheck: ignore
  require("cues")
  local homes = query.households.list({}).items

  command.time_away.choose({ passes = true })
  assert(command.time_away.begin({ seconds = 3600 }))
  dev.ignite({ building = homes[1].home })
  test.advance({ hours = 2 })
  assert(query.history.list({ kind = "fire.noticed" }).total > 0 and #heard == 0)

  test.advance({ hours = 2 })
  test.wait(10)
  heard = {}
  dev.ignite({ building = homes[2].home })
  dev.ignite({ building = homes[3].home })
  test.advance({ hours = 1 })
  assert(#heard == 1 and heard[1] == "danger", table.concat(heard, " "))
end)
