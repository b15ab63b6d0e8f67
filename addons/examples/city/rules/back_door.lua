-- The other way: goods at once, for credits and attention. What comes is not always what was paid for.
local block = require("rules.block")
local grid = require("rules.grid")
local record = require("rules.record")
local world = require("steading.world")

local OFFERS = {
  { good = "rations", amount = 60, credits = 20 },
  { good = "cells", amount = 24, credits = 20 },
  { good = "parts", amount = 8, credits = 24 },
  { good = "meds", amount = 4, credits = 16 },
}
local ATTENTION = 12
local DEARER_IN_A_CUT = 1.5
local SHORT_CHANCE = 0.15

world.event_kind({ id = "bought", description = "event.bought", icon = "mask" })

local back_door = {}

---At today's prices.
---@return { good: string, amount: integer, credits: integer }[]
function back_door.offers()
  local offers = {}
  for index, offer in ipairs(OFFERS) do
    local credits = math.floor(offer.credits * (grid.is_down() and DEARER_IN_A_CUT or 1))
    offers[index] = { good = offer.good, amount = offer.amount, credits = credits }
  end
  return offers
end

local function offer_of(good)
  for _, offer in ipairs(back_door.offers()) do
    if offer.good == good then return offer end
  end
end

world.command({
  id = "buy",
  description = "command.buy",
  takes = { good = "string" },
  check = function(given)
    local offer = offer_of(given.good)
    if not offer then return "not_found", "rejection.not_sold" end
    if block.get().ended or not block.building("back_door") then return "impossible", "rejection.no_door" end
    if block.credits() < offer.credits then return "impossible", "rejection.too_dear" end
  end,
  apply = function(given)
    local offer, is_short = offer_of(given.good), world.chance(SHORT_CHANCE)
    local amount = is_short and offer.amount // 2 or offer.amount
    local text = is_short and "city.bought.short" or "city.bought." .. offer.good
    local event =
      world.record({ kind = "bought", text = text, place = block.building("back_door").id, amount = amount })
    block.spend(offer.credits)
    world.apply({ causes = { event }, effects = { { stores = { [offer.good] = amount } } } })
    record.change({ attention = ATTENTION })
    return { amount = amount }
  end,
})

return back_door
