local command = require("steading.command")
local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

local function block() return query.of("example.city").block({}) end

local function latest(kind) return query.history.list({ kind = kind, limit = 1 }).items[1] end

local function give_credits(coins) dev.set_coins({ holder = query.settlements.list({}).items[1].id, coins = coins }) end

before_each(function() test.start({ population = 8, founders = {}, options = { ["example.city/cuts"] = 0 } }) end)

it("begins in 2037, with several households under one roof", function()
  assert(query.clock.now().year == 2037)
  local home = query.households.list({}).items[1].home
  assert(#query.buildings.get({ id = home }).households > 1)
end)

it("marks down an address that does not pay, and sends the van all the same", function()
  local before = block()
  test.click("Address")
  test.click("Pay the service charge")
  test.advance({ hours = 2 })
  assert(block().record.standing == before.record.standing - 5)
  assert(latest("example.city/in_arrears") and latest("example.city/delivered").amount == before.rations.packs)
end)

it("sells at the back door, for credits and attention", function()
  give_credits(30)
  local before = query.goods.get({ id = "parts" }).total
  test.click("Address")
  test.click("Parts × 8 for 24 credits")
  assert(query.goods.get({ id = "parts" }).total == before + latest("example.city/bought").amount)
  assert(query.money.totals({}).treasury == 6 and block().record.attention == 12)
  local _, rejection = command.of("example.city").buy({ good = "parts" })
  assert(rejection.message == "The block has too few credits.")
end)

it("brings Compliance a day after the address has drawn all the attention that it can", function()
  give_credits(200)
  for _ = 1, 9 do
    command.of("example.city").buy({ good = "meds" })
  end
  test.advance({ hours = 5 })
  assert(block().record.is_flagged and not latest("incident.*"))
  test.advance({ hours = 24 })
  assert(query.incidents.list({}).items[1].name == "Compliance visit")
end)
