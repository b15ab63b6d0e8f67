-- Marking out buildings, roads and zones, as a player does it.
local addon = require("steading.addon")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local MENU = addon.id .. "/menu"

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

local function home() return query.settlements.list({}).items[1] end

local function site_count() return query.projects.list({ limit = 0 }).total end

local function open(page)
  test.press("b")
  test.click(page, MENU)
end

-- The first tile on a diagonal from home that fits.
local function tile_where(fits)
  local middle = home()
  for step = 4, 60 do
    local tile = { x = middle.x - step, y = middle.y + step // 2 }
    if fits(tile) then return tile end
  end
  error("No tile fits.")
end

local function suits_a_hut(tile) return query.buildings.preview({ kind = "hut", x = tile.x, y = tile.y }).allowed end

before_each(function() test.start({ scenario = "landfall", towns = 0 }) end)

describe("the build menu", function()
  it("opens by its key, and closes on Escape before anything else does", function()
    test.press("b")
    assert(shows("menu", "Hut"))
    test.press("escape")
    assert(not shows("menu", "Hut") and test.text("standard.menus/pause") == "")
  end)

  it("describes every kind that can be built", function()
    local pages = { craft = "Crafts" }
    test.press("b")
    for _, kind in ipairs(query.buildings.kinds({ limit = 200 }).items) do
      test.click(kind.is_road and "Roads" or pages[kind.family] or kind.family:gsub("^%l", string.upper), MENU)
      if kind.suits_land then
        if not kind.is_road then test.click(kind.name, MENU) end
        assert(shows("menu", kind.materials[1] and kind.materials[1].text or kind.description), kind.name)
      else
        assert(not shows("menu", "\n" .. kind.name .. "\n"), kind.name)
      end
    end
  end)

  it("says what a kind gives, and what the settlement lacks for it", function()
    open("Shelter")
    test.click("Farmhouse", MENU)
    assert(shows("menu", "5 beds") and shows("menu", "None in store"))
  end)
end)

describe("placing a building", function()
  before_each(function()
    open("Shelter")
    test.click("Choose a spot")
  end)

  it("marks out one site after another, until Escape", function()
    local before = site_count()
    test.pick(tile_where(suits_a_hut))
    test.pick(tile_where(suits_a_hut))
    assert(site_count() == before + 2)
    test.press("escape")
    test.pick(tile_where(suits_a_hut))
    assert(site_count() == before + 2 and not shows("tool", "Hut"))
  end)

  it("says why a spot is refused, and marks nothing there", function()
    local tile = tile_where(suits_a_hut)
    test.pick(tile)
    local before = site_count()
    test.pick(tile)
    local reason = query.buildings.preview({ kind = "hut", x = tile.x, y = tile.y }).reason
    assert(site_count() == before and shows("pick-preview", reason) and shows("tool", reason))
  end)

  it("gives the pointer back when the player is done", function()
    test.click("Done")
    local person = query.people.list({}).items[1]
    test.pick(person)
    assert(view.selection()[1] == person.id)
  end)
end)

describe("laying a road", function()
  local start, finish

  local function west_of(tile) return { x = tile.x - 8, y = tile.y } end

  before_each(function()
    start = tile_where(function(tile) return query.roads.preview({ from = tile, to = west_of(tile) }).allowed end)
    finish = west_of(start)
    open("Roads")
    test.click("Lay a road")
    test.pick(start)
  end)

  it("takes two points, and goes on from the second", function()
    local before = site_count()
    test.pick(finish)
    assert(site_count() > before)
    test.pick(start)
    assert(shows("tool", query.roads.preview({ from = finish, to = start }).reason))
  end)

  it("begins elsewhere after a click on its peg", function()
    local before = site_count()
    test.pick(start)
    test.pick(finish)
    assert(site_count() == before)
  end)
end)

describe("a zone", function()
  local function ban_work(width)
    open("Zones")
    test.click("Ban work")
    test.pick({ x = home().x + 2, y = home().y + 2 })
    test.pick({ x = home().x + 1 + width, y = home().y + 5 })
    return query.work.orders({}).zones[1]
  end

  it("is marked out between two corners, drawn, and removed from its list", function()
    local zone = ban_work(6)
    assert(zone.kind == "no_work" and zone.width == 6 and zone.height == 4)
    assert(shows("tool_backdrop", "No work"))
    test.press("b")
    test.click("Remove zone 1")
    assert(#query.work.orders({}).zones == 0 and shows("menu", "No zones yet"))
  end)

  it("stops growing at the largest size that the world takes", function() assert(ban_work(600).width == 512) end)
end)
