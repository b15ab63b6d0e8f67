-- Draws where the orders of each selected or controlled person lead.
local company = require("giving.company")
local kit = require("standard.kit")
local query = require("steading.query")
local shapes = require("world.shapes")
local ui = require("steading.ui")
local view = require("steading.view")

-- More lines than this could not be told apart.
local MOST_PATHS = 24

local function path_of(id)
  local orders = query.people.orders({ id = id })
  if not orders or orders.lost or #orders.queue == 0 then return nil end
  local person = query.things.get({ id = id })
  return person and ui.shapes({ key = id, shapes = shapes.path(person, orders.queue) })
end

return function()
  local people, is_listed = {}, {}
  local function add(ids)
    for _, id in ipairs(ids) do
      if not is_listed[id] and #people < MOST_PATHS then people[#people + 1] = id end
      is_listed[id] = true
    end
  end
  for _, party in ipairs(company.controlled()) do
    add(company.of(party))
  end
  add(company.own(view.selection()))
  return kit.map(people, path_of)
end
