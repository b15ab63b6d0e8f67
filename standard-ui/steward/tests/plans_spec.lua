-- The plans, as a player meets them.
local addon = require("steading.addon")
local query = require("steading.query")
local test = require("steading.test")

local function shows(words) return test.text(addon.id .. "/plans"):find(words, 1, true) ~= nil end

local function wishes() return table.concat(query.work.orders({}).sponsored, " ") end

before_each(function()
  test.start({ scenario = "landfall", towns = 0 })
  test.advance({ days = 1 })
  test.press("p")
end)

it("says what the settlement is, and why each building is proposed", function()
  assert(shows(query.settlements.list({}).items[1].identity))
  for _, proposal in ipairs(query.plans.list({}).items) do
    assert(shows(proposal.name) and shows(proposal.reason) and shows(proposal.blocked or ""))
  end
end)

it("asks for two buildings, puts the second first, and withdraws it", function()
  test.type("Ask for any building", "Tavern")
  test.type("Ask for any building", "School")
  assert(wishes() == "tavern school")
  test.click("Sooner: School")
  assert(wishes() == "school tavern" and not pcall(test.click, "Sooner: School"))
  test.click("Withdraw: School")
  assert(wishes() == "tavern")
end)

it("forbids a proposal, and lifts the ban", function()
  local proposal = query.plans.list({}).items[1]
  test.click("Forbid: " .. proposal.name)
  assert(query.work.orders({}).forbidden_buildings[1] == proposal.kind)
  test.click("Lift the ban: " .. proposal.name)
  assert(#query.work.orders({}).forbidden_buildings == 0)
end)

it("shows what holds up a project", function()
  local site = query.projects.list({}).items[1]
  test.click("Under way")
  test.click("Forbid: " .. query.work.get({ id = site.job }).title)
  assert(shows(site.name) and shows(query.projects.get({ id = site.id }).blocked))
end)

it("shows how few of the newly landed have shelter", function()
  local shelter = query.plans.domains({}).items[1]
  test.click("Development plan")
  assert(shows(("Serves %d of %d"):format(shelter.served, shelter.wanted)))
end)
