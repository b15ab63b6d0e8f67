local query = require("steading.query")
local test = require("steading.test")

local FRONTIER_WORDS = { "hearth", "village", "river", "winter", "coin", "cart", "gatherer", "frontier", "settler" }
local SECTIONS = {
  goods = "Goods",
  recipes = "Recipes",
  needs = "Needs",
  ailments = "Ailments",
  weather = "Weather",
}

it("has no frontier word in its encyclopedia", function()
  test.start({ population = 8, founders = {} })
  test.press("shift+h")
  for kind, title in pairs(SECTIONS) do
    test.click("List the entries under " .. title)
    for _, entry in ipairs(query.catalog.list({ kind = kind }).items) do
      test.click(("%s, under %s"):format(entry.name, title))
      local page = test.text("standard.encyclopedia/window"):lower()
      for _, word in ipairs(FRONTIER_WORDS) do
        assert(not page:find("%f[%a]" .. word), ("%s has the word %s"):format(entry.name, word))
      end
    end
  end
end)
