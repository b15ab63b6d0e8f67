-- Households and money, as a player meets them.
local addon = require("steading.addon")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local function position_of(words) return (test.text(addon.id .. "/money"):find(words, 1, true)) end

before_each(function()
  test.start({ scenario = "landfall", towns = 0 })
  test.advance({ days = 1 })
  test.press("k")
end)

it("counts the coin, and says who has no home", function()
  assert(position_of(query.money.totals({}).total .. "\nCoins in all"))
  assert(position_of("No home of their own"))
end)

it("sorts the households by their coin", function()
  test.click("Coin")
  test.click("Coin")
  local richest_first = query.households.list({ sort = "coins", descending = true }).items
  for index = 2, #richest_first do
    assert(position_of(richest_first[index - 1].name) < position_of(richest_first[index].name))
  end
end)

it("sets the payments out so that they add up to the treasury", function()
  test.click("Payments")
  local shown, sum = test.text(addon.id .. "/money"), 0
  for change in shown:gmatch("\n([-+]%d+)\n") do
    sum = sum + tonumber(change)
  end
  assert(sum == query.money.totals({}).treasury)
end)

it("narrows the payments to those of the selection", function()
  local household = query.households.list({}).items[1]
  test.click("Payments")
  assert(not pcall(test.click, "Only to or from the selection"))
  view.select({ household.id })
  test.click("Only to or from the selection")
  for _, payment in ipairs(query.money.payments({}).items) do
    local is_theirs = payment.from == household.id or payment.to == household.id
    assert((position_of(payment.text) ~= nil) == is_theirs, payment.text)
  end
end)

it("Escape closes the window before it clears the selection or opens the menu", function()
  view.select({ query.people.list({}).items[1].id })
  test.press("escape")
  assert(not position_of("Coins in all") and #view.selection() == 1)
  test.press("escape")
  assert(#view.selection() == 0 and test.text("standard.menus/pause") == "")
end)
