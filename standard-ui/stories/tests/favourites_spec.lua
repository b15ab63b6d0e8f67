-- Favourites, by the pointer.
local query = require("steading.query")
local test = require("steading.test")

it("stars people from their menus, and keeps the order that they are dragged into", function()
  test.start({ scenario = "hamlet", towns = 0 })
  local first, second = table.unpack(query.people.list({ limit = 2 }).items)
  for _, person in ipairs({ first, second }) do
    test.right_click(person.name)
    test.click("Make a favourite")
  end
  local function place_of(person) return test.text("standard.stories/favourites"):find(person.name, 1, true) end
  assert(place_of(first) < place_of(second))
  test.drag("Your favourite, " .. first.name, "Your favourite, " .. second.name, { is_after = true })
  test.save_and_load()
  assert(place_of(second) < place_of(first))
end)
