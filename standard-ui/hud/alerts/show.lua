-- Leads from an alert to what it concerns.
local kit = require("standard.kit")
local query = require("steading.query")
local view = require("steading.view")

local function after_selection(ids)
  for index, id in ipairs(ids) do
    if id == view.selection()[1] then return ids[index % #ids + 1] end
  end
  return ids[1]
end

-- A shortage concerns no one thing, so it leads to where the good is held up, or else to where most of it is.
local function place_of(good)
  local ledger = query.goods.ledger({ id = good })
  if not ledger then return nil end
  return ledger.bottleneck and ledger.bottleneck.building or ledger.places[1] and ledger.places[1].id
end

---Selects and shows one of the things that an alert concerns, and on the next call the next.
---@param alert steading.Alert
return function(alert)
  local id = after_selection(alert.about) or alert.good and place_of(alert.good)
  kit.show(id or query.settlements.list({ limit = 1 }).items[1].id)
end
