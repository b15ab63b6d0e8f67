local query = require("steading.query")
local test = require("steading.test")

local function home() return query.settlements.list({}).items[1] end

-- The kinds of ground within so many tiles of the fire.
local function grounds_within(reach)
  local found, middle = {}, home()
  for x = -reach, reach, 2 do
    for y = -reach, reach, 2 do
      local land = query.land.at({ x = middle.x + x, y = middle.y + y })
      if land.ground then found[land.ground] = land end
    end
  end
  return found
end

it("puts the castaways ashore by the sea, with fresh water near", function()
  test.start({ scenario = "castaways", seed = 3 })
  assert(grounds_within(18).shoal.water)
  assert(grounds_within(40).water.water)
  assert(query.people.list({ search = "Tove Sandoy" }).total == 1)
  assert(query.people.list({}).total == 10)
end)

it("has a fishing village on the painted island's bay, whatever the seed", function()
  for seed = 1, 2 do
    test.start({ scenario = "horseshoe", seed = seed })
    local grounds = grounds_within(24)
    assert(grounds.sand.buildable and not grounds.shoal.passable)
    assert(query.buildings.list({ kind = "fishing_hut" }).total == 1)
  end
end)
