-- A trip to market, a promise, a loan and a new outpost, as a player meets them.
local addon = require("steading.addon")
local command = require("steading.command")
local crew = require("carts.crew")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local test = require("steading.test")
local view = require("steading.view")

local WINDOW = addon.id .. "/trade"

local function shows(words, name) return test.text(name or WINDOW):find(words, 1, true) ~= nil end

local function click(text) test.click(text, WINDOW) end

local function grown()
  return kit.map(query.people.list({}).items, function(person) return not kit.is_child(person) and person end)
end

describe("with a town down the road", function()
  local home, town

  before_each(function()
    test.start({ scenario = "hamlet", seed = 1, towns = 1 })
    home, town = table.unpack(query.markets.list({}).items)
    test.press("shift+t")
  end)

  it("compares prices, sets the toll, and sends a caravan that can be recalled", function()
    test.type("Your toll", 5)
    assert(query.markets.get({ id = home.id }).toll == 5)
    click("Look at Bread")
    click("Bread in " .. town.name)
    assert(shows(query.markets.prices({ settlement = town.id }).items[1].reason) and shows("Trust"))

    click("Plan a caravan to " .. town.name)
    assert(shows("nothing to take there") and not pcall(click, "Send the caravan"))
    local prices = kit.all(query.markets.prices, { settlement = town.id })
    local wood = kit.map(prices, function(price) return price.good == "wood" and price end)[1]
    test.type("Add a good to sell", ("Wood · %.2f each"):format(wood.gives))
    test.type("Wood to sell", "99999")
    assert(shows("a cart takes"))
    test.type("Wood to sell", "")
    assert(shows("nothing to take there"))
    test.type("Wood to sell", "5")
    test.type("Who leads the cart", grown()[1].name)
    test.type("Add a companion", grown()[2].name)
    test.reload()
    assert(shows("Balance") and shows("Leave " .. grown()[2].name .. " behind"))

    click("Send the caravan")
    local caravan = query.caravans.list({}).items[1]
    assert(caravan.master == grown()[1].id and shows(caravan.status))
    click("Recall")
    assert(not pcall(click, "Recall"))
  end)

  it("keeps an amount as it is typed, and sends no cart with one that it cannot read", function()
    click("Caravans")
    local function is_wood(price) return price.good == "wood" and price end
    local wood = kit.map(kit.all(query.markets.prices, { settlement = town.id }), is_wood)[1]
    test.type("Add a good to sell", ("Wood · %.2f each"):format(wood.gives))
    for _, typed in ipairs({ "2", "2.", "2.5" }) do
      test.type("Wood to sell", typed)
    end
    assert(shows("2.5") and shows("no halves"))
    for _, typed in ipairs({ "2.5", "2,5", "-3", "1e3", "5 logs", "99999999999" }) do
      test.type("Wood to sell", typed)
      assert(not pcall(click, "Send the caravan") and not shows("Balance"), typed)
    end
    test.type("Wood to sell", " 5 ")
    click("Send the caravan")
    assert(shows("Set out with 5 logs"))
  end)

  it("does not offer the envoy who is on a quest, and says what taking them would break off", function()
    local envoy = assert(query.people.get({ id = crew.company({ companions = {} }).person }))
    local quest = dev.start_quest({ quest = "summons" }).quest
    assert(command.quests.pursue({ quest = quest, lead = 1, person = envoy.id }))
    click("Caravans")
    assert(crew.company({ companions = {} }).person ~= envoy.id and not shows("A Summons"))
    test.type("Who leads the cart", envoy.name .. " · on a quest")
    assert(shows(("This would take %s from the quest “A Summons”."):format(envoy.given_name)))
  end)

  it("loads a cart for an order that was accepted, and warns of a closed road", function()
    test.advance({ days = 1 })
    local order = query.contracts.list({}).items[1]
    click("Contracts")
    click("Accept the order of " .. town.name)
    assert(query.contracts.get({ id = order.id }).players and shows("You have promised"))
    click("Load a cart for " .. town.name)
    assert(shows(order.goods.name .. " to sell") and shows("Balance"))

    dev.start_civic_event({ event = "landslip", ward = query.wards.list({ settlement = town.id }).items[1].id })
    test.advance({ minutes = 5 })
    assert(shows("The cart will be held up"))
    click("Send the caravan")
    click("Follow")
    assert(view.following() == query.caravans.list({}).items[1].master and test.text(WINDOW) == "")
    test.press("m")
    assert(#test.tree(addon.id .. "/map_layer") == 1)
  end)

  it("banks and borrows through whoever is in town, and repays the loan", function()
    test.advance({ hours = 3 })
    local house = query.banks.list({}).items[1]
    view.select({ house.building })
    test.click("Deal with it")
    assert(shows(house.refusal))

    dev.place_person({ person = grown()[1].id, x = town.x, y = town.y })
    test.type("Coins to deal in: " .. house.name, "2.5")
    assert(shows("no halves") and not pcall(click, "Deposit: " .. house.name))
    test.type("Coins to deal in: " .. house.name, "20")
    click("Deposit: " .. house.name)
    test.type("Coins to deal in: " .. house.name, "15")
    click("Withdraw: " .. house.name)
    assert(shows("Your deposit: 5,") and not pcall(click, "Withdraw: " .. house.name))

    click("Borrow: " .. house.name)
    test.type("Who works it off", grown()[2].name)
    click("Work it off")
    local debt = query.debts.list({}).items[1]
    assert(debt.workers[1] == grown()[2].id and shows("Working it off"))
    click("Repay " .. debt.owed)
    assert(shows("Nobody here owes anything"))
  end)
end)

describe("with no town", function()
  local home

  before_each(function()
    test.start({ scenario = "hamlet", seed = 1, towns = 0 })
    home = query.markets.list({}).items[1]
    test.click("Trade")
  end)

  -- Ground must have been seen to be settled, so someone is put there to look.
  local function scouted_site()
    local scout = grown()[#grown()]
    dev.place_person({ person = scout.id, x = home.x + 170, y = home.y })
    test.advance({ minutes = 30 })
    for x = home.x + 150, home.x + 190, 2 do
      for y = home.y - 20, home.y + 20, 2 do
        if not query.outposts.site({ x = x, y = y }).refusal then return { x = x, y = y } end
      end
    end
    error("The scout saw no open ground.")
  end

  it("says what would fill each tab", function()
    assert(shows("No road leads to another market"))
    for tab, words in pairs({ Caravans = "nowhere to go", Contracts = "no town", Money = "no counting house" }) do
      click(tab)
      assert(shows(words))
    end
  end)

  it("warns that a settler would leave their partner", function()
    local function is_married(person) return #query.people.family({ id = person.id }).partners > 0 and person end
    click("Outposts")
    test.type("Who leads the cart", kit.map(grown(), is_married)[1].name)
    assert(shows("a couple no longer"))
  end)

  it("refuses a site that is too near, and founds an outpost on one that will do", function()
    click("Outposts")
    click("Choose on the land")
    assert(test.text(WINDOW) == "" and shows("A site for the outpost", addon.id .. "/choosing_site"))
    test.pick(home)
    assert(shows("too near") and not pcall(click, "Send the settlers"))

    local tile = scouted_site()
    click("Choose on the land")
    test.pick(tile)
    test.type("Its name", "Far Acre")
    test.type("Who leads the cart", grown()[1].name)
    test.type("Add a companion", grown()[3].name)
    test.type("Add a good to take", "Wood")
    click("Send the settlers")
    assert(shows("to Far Acre"))

    test.advance({ hours = 6 })
    click("Outposts")
    click("See the stores and prices of Far Acre")
    click("Plan a caravan to Far Acre")
    assert(shows("To bring home"))
  end)
end)
