local query = require("steading.query")
local sound = require("steading.sound")
local test = require("steading.test")
local ui = require("steading.ui")

---@return table
local function defined(kind, id) return assert(query.catalog.get({ kind = kind, id = id })) end

before_each(function() test.start({ scenario = "hamlet", towns = 0 }) end)

it("has a sprite for every home that the hamlet begins with", function()
  for _, home in ipairs(defined("scenarios", "hamlet").homes) do
    assert(defined("sprites", defined("buildings", home).look.sprite).file:find("house", 1, true))
  end
end)

it("shows its icons wherever the game names a good", function()
  assert(defined("goods", "wood").icon == "canes")
  ui.contribute({ slot = "screen", id = "sample", view = function() return ui.icon({ name = "canes" }) end })
  assert(test.tree("example.lantern-vale/sample")[1].props.name == "canes")
end)

it("has a gong that any package can sound", function()
  assert(pcall(sound.play, { cue = "gong" }))
  assert(not pcall(sound.play, { cue = "gonk" }))
end)

it("plays on the same after a save", function()
  test.advance({ hours = 6 })
  local hash = test.hash()
  test.save_and_load()
  assert(test.hash() == hash)
end)
