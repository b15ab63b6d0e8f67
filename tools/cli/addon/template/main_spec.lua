-- Run these with `steading addon test`.
local addon = require("steading.addon")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function weariest(place) return query.people.list({ sort = "needs.rest", descending = true }).items[place] end

local function shows(text) return test.text(addon.id .. "/panel"):find(text, 1, true) ~= nil end

describe("the panel", function()
  before_each(function()
    test.start({ scenario = "hamlet", seed = 1, towns = 0 })
    test.advance({ hours = 12 })
  end)

  it("selects whoever is clicked", function()
    test.click(addon.t("find", { name = weariest(1).name }))
    assert(view.selection()[1] == weariest(1).id)
  end)

  it("lists as many as the player has asked for", function()
    assert(not shows(weariest(5).name))
    test.setting("count", 5)
    assert(shows(weariest(5).name))
  end)
end)
