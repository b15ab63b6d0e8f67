-- The map, the inspectors and the planner, as a player meets them.
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local MAP, PLANNER = "standard.wilds/map", "standard.wilds/planner"

local function shows(name, words) return test.text(name):find(words, 1, true) ~= nil end

local function find(nodes, kind)
  for _, node in ipairs(nodes) do
    local found = node.kind == kind and node or find(node.children or {}, kind)
    if found then return found end
  end
end

local function land() return find(test.tree(MAP), "map").props end

before_each(function() test.start({ scenario = "hamlet", seed = 1, towns = 0 }) end)

it("zooms the map out to the whole world, and leads from a place in its list to the place itself", function()
  test.press("m")
  local home = land().x
  test.click("Move the map east")
  assert(land().x > home)
  repeat
  until not pcall(test.click, "Show more country")
  local size = query.land.at({ x = 0, y = 0 }).world_size
  assert(land().span == size and land().x == size / 2)
  assert(shows(MAP, "This is the whole world") and shows(MAP, "The world ends there"))

  local region = query.regions.list({}).items[1]
  test.click(region.name, MAP)
  assert(shows("standard.wilds/region", region.description))
  test.click("Keep an eye on it")
  assert(query.regions.get({ id = region.id }).pinned)
  test.click("Look there")
  assert(test.text(MAP) == "" and view.camera().x == region.x)
end)

it("plans for the selected people, keeps the draft over a reload, and sends them", function()
  local hash = test.hash()
  test.press("e")
  assert(not pcall(test.click, "Send") and shows(PLANNER, "Choose at least one person."))
  test.press("e")

  local home = query.settlements.list({}).items[1]
  local fit = query.expeditions.plan({ people = {}, aim = "scout", x = home.x, y = home.y }).candidates.items
  view.select({ fit[1].id })
  test.press("e")
  test.click("Take " .. fit[2].name)
  test.type("Leader", fit[2].name)
  test.reload()
  assert(shows(PLANNER, "2 going") and shows(PLANNER, "Cohesion"))
  assert(test.hash() == hash)

  test.click("Send")
  local party = query.parties.list({ out = true }).items[1]
  assert(#party.members == 2 and party.leader == fit[2].id)
  assert(test.text(PLANNER) == "")
end)

it("names a site in the world, and inspects it, its route and a beast", function()
  local site = assert(query.sites.list({}).items[1])
  view.look_at(site)
  assert(shows("standard.wilds/place_names", site.name))
  view.select({ site.id })
  test.click("Plan an expedition", "standard.wilds/site")
  test.click("Take " .. query.people.list({}).items[1].name)
  test.click("Send")
  test.advance({ hours = 4 })

  local route = assert(query.routes.list({}).items[1])
  view.select({ route.id })
  assert(shows("standard.wilds/route", route.quality_text))
  assert(#test.tree("standard.wilds/selected_route")[1].props.shapes > 0)

  local beast = assert(query.beasts.list({}).items[1])
  view.select({ beast.id })
  assert(shows("standard.wilds/beast", beast.description))
  test.click("Plan a hunt")
  assert(shows(PLANNER, "Hunt"))
end)
