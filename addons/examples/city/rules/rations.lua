-- The lawful way: a service charge goes out each morning, and rations come in.
local block = require("rules.block")
local record = require("rules.record")
local world = require("steading.world")

-- Packs for each resident, who eats about three a day. No standing is so low that the van does not come.
local FEWEST_PACKS, MOST_PACKS = 1.3, 2.3
local RESIDENTS_PER_CREDIT = 2
local FOR_PAYING, FOR_MISSING = 1, -5

local is_paying = world.field({ id = "is_paying", on = "settlement", type = "boolean", default = true })

world.event_kind({ id = "delivered", tier = "ambient", description = "event.delivered", icon = "ration" })
world.event_kind({ id = "in_arrears", description = "event.in_arrears", icon = "coin" })

local rations = {}

---What tomorrow would bring and cost, as things stand.
---@return { packs: integer, charge: integer, is_paying: boolean }
function rations.summary()
  local home = block.get()
  return {
    packs = math.floor(home.population * (FEWEST_PACKS + (MOST_PACKS - FEWEST_PACKS) * record.standing())),
    charge = home.population // RESIDENTS_PER_CREDIT,
    is_paying = is_paying.get(home.id),
  }
end

world.every({ days = 1, at = 8 }, function()
  if block.get().ended then return end
  local due = rations.summary()
  local is_paid = due.is_paying and block.credits() >= due.charge
  if is_paid then
    block.spend(due.charge)
  else
    world.record({ kind = "in_arrears", text = "city.in_arrears", amount = due.charge })
  end
  record.change({ standing = is_paid and FOR_PAYING or FOR_MISSING })
  local counter = block.building("counter")
  local packs = block.deliver(counter, "rations", due.packs)
  if packs > 0 then
    world.record({ kind = "delivered", text = "city.delivered", place = counter.id, amount = packs })
  end
end)

world.command({
  id = "pay_charge",
  description = "command.pay_charge",
  takes = { on = "boolean" },
  apply = function(given) is_paying.set(block.get().id, given.on) end,
})

return rations
