-- A guest's stay. The game walks visitors in, feeds them and sees them off. These rules add the bill and the welcome.
local command = require("steading.command")
local house = require("rules.house")
local query = require("steading.query")
local world = require("steading.world")

local OPENS_AT_HOUR, SUPPER_AT_HOUR, BREAKFAST_AT_HOUR = 13, 20, 8
local TALE_CHANCE = 0.5
local FORGIVEN_COINS = 2
local FRIENDLY = 0.03 -- The affinity from which a guest counts someone a friend. One good talk is about enough.

local stay_chance = world.option({
  id = "stay_chance",
  title = "option.stay_chance",
  type = "number",
  default = 0.04,
  min = 0,
  max = 1,
})

world.event_kind({ id = "paid", tier = "ambient", description = "event.paid", icon = "coin" })
world.event_kind({ id = "short", description = "event.short", icon = "coin" })
world.event_kind({ id = "tale", description = "event.tale", icon = "talk" })
world.event_kind({ id = "smitten", description = "event.smitten", icon = "heart" })
world.event_kind({ id = "judged", description = "event.judged", icon = "star" })

local function guests_at(inn) return query.visitors.list({ at = inn }).items end

-- Each entry points back to the guest's arrival, so that Why can tell the whole stay.
local function record(guest, kind, text, amount)
  local people, causes = { guest.id }, { guest.event }
  world.record({ kind = kind, text = text, people = people, place = guest.lodging, amount = amount, causes = causes })
end

local function charge(guest, inn)
  local price = house.price.get(inn)
  if guest.coins < price then return record(guest, "short", "inn.short") end
  local paid = world.charge_visitor({ person = guest.id, coins = price }).paid
  house.takings.set(inn, house.takings.get(inn) + paid)
  record(guest, "paid", "inn.paid", paid)
end

local function friends_of(guest)
  local friends = 0
  for _, bond in ipairs(query.bonds.list({ person = guest.id, limit = 8 }).items) do
    if bond.affinity >= FRIENDLY then friends = friends + 1 end
  end
  return friends
end

-- Each friend that a guest has made is worth a coin of the price to them.
local function take_leave(guest, inn)
  local friends = friends_of(guest)
  if world.chance(math.min(1, friends * stay_chance())) then
    -- The player's own command, so a village that is short of food or beds is not made to take them.
    local stays = command.visitors.invite({ person = guest.id })
    record(guest, "smitten", stays and "inn.smitten.stays" or "inn.smitten.cannot")
    if stays then return end
  end
  local overcharge = house.price.get(inn) - friends
  if overcharge <= 0 then
    house.change_stars(inn, 1)
    record(guest, "judged", "inn.praised")
  elseif overcharge > FORGIVEN_COINS then
    house.change_stars(inn, -1)
    record(guest, "judged", "inn.panned")
  end
end

local function daily_at_each_inn(hour, act)
  world.every({ days = 1, at = hour }, function()
    for _, inn in ipairs(house.all_open()) do
      act(inn)
    end
  end)
end

daily_at_each_inn(OPENS_AT_HOUR, function(inn)
  if #guests_at(inn) >= house.BEDS or not world.chance(house.custom(inn)) then return end
  local nights = world.random(1, 3)
  world.add_person({ as = "visitor", at = inn, days = nights, coins = nights * world.random(3, 7) })
end)

daily_at_each_inn(SUPPER_AT_HOUR, function(inn)
  local guests = guests_at(inn)
  for _, guest in ipairs(guests) do
    if guest.nights_left > 0 then charge(guest, inn) end
  end
  local teller = #guests > 0 and guests[world.random(#guests)]
  if teller and not teller.leaving and world.chance(TALE_CHANCE) then record(teller, "tale", "inn.tale") end
end)

daily_at_each_inn(BREAKFAST_AT_HOUR, function(inn)
  for _, guest in ipairs(guests_at(inn)) do
    if guest.nights_left == 0 then take_leave(guest, inn) end
  end
end)
