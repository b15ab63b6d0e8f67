-- Everything that the block needs comes two ways: slowly from the City, or at once from the back door, at a later cost.
local back_door = require("rules.back_door")
local grid = require("rules.grid")
local rations = require("rules.rations")
local record = require("rules.record")
local world = require("steading.world")

world.query({
  id = "block",
  description = "query.block",
  run = function()
    return {
      record = record.summary(),
      rations = rations.summary(),
      grid = grid.summary(),
      offers = back_door.offers(),
    }
  end,
})
