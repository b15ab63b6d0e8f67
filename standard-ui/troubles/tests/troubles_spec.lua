-- A trouble, as a player follows it.
local addon = require("steading.addon")
local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local function shows(id, words) return test.text(addon.id .. "/" .. id):find(words, 1, true) ~= nil end

it("shows the trouble in hand, why it came, and what was answered", function()
  test.start({ scenario = "hamlet", seed = 1, towns = 0 })
  assert(test.text(addon.id .. "/banner") == "")
  local id = dev.begin_trouble({ trouble = "wolf_year" }).id
  local trouble = assert(query.troubles.get({ id = id }))
  assert(shows("banner", "Wolf year") and shows("banner", "Omen"))

  test.click("Wolf year")
  assert(shows("window", trouble.causes[1].text) and shows("window", assert(trouble.advice)))
  assert(shows("window", "A choice is waiting") and shows("window", "no storyteller"))

  command.choices.answer({ id = trouble.open_choices[1], option = "watch" })
  assert(shows("window", "You chose: Keep watch") and not shows("window", "A choice is waiting"))
end)
