-- Sets what a building holds, finishes it, and sets it alight.
local addon = require("steading.addon")
local controls = require("controls")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local stocks = require("stocks")
local ui = require("steading.ui")

local function button(id, name, icon, command, arguments)
  return ui.button({
    text = addon.t(name),
    icon = icon,
    tooltip = addon.t(name .. ".tooltip"),
    on_click = function() controls.send(id, command, arguments) end,
  })
end

-- A bin may be for a whole group, such as food, but only a good can be set. The first bin that takes a good has it.
local function rooms_in(building)
  local rooms, has_room = {}, {}
  for _, bin in ipairs(building.holds) do
    for _, good in ipairs(query.goods.ledger({ id = bin.good }).members) do
      local name = query.catalog.get({ kind = "goods", id = good }).name
      if not has_room[good] then table.insert(rooms, { good = good, name = name, capacity = bin.capacity }) end
      has_room[good] = true
    end
  end
  return rooms
end

return function(props)
  local id = props.building
  local building = query.buildings.get({ id = id })
  if not building or building.stage == "gone" then return kit.empty(addon.t("gone")) end
  return {
    controls.refusal(id),
    stocks(id, building.contents, rooms_in(building)),
    query.projects.get({ id = id }) and button(id, "finish", "hammer", dev.finish_project, { project = id }),
    button(id, "ignite", "fire", dev.ignite, { building = id }),
  }
end
