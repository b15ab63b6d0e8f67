-- Sliders for the goods that a person or a building holds, and for one more of the player's choosing.
local addon = require("steading.addon")
local controls = require("controls")
local dev = require("steading.dev")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- The id of the good that has a slider even while there is none of it.
local chosen

local function slider(holder, room, amount)
  local function set(wanted)
    controls.send(holder, dev.set_stock, { holder = holder, good = room.good, amount = wanted })
  end
  return controls.slider({ name = room.name, value = amount, most = math.max(room.capacity, amount), on_change = set })
end

---@param holder integer
---@param held steading.Stack[]
---@param rooms { good: string, name: string, capacity: integer }[] Each good that it could hold.
---@return steading.Children
return function(holder, held, rooms)
  if #rooms == 0 then return nil end
  local amounts = {}
  for _, stack in ipairs(held) do
    amounts[stack.good] = stack.amount
  end
  local options = kit.map(rooms, function(room) return { value = room.good, text = room.name } end)
  table.insert(options, 1, { value = "", text = addon.t("good") })
  return {
    kit.map(rooms, function(room)
      local is_shown = amounts[room.good] or room.good == chosen
      return is_shown and slider(holder, room, amounts[room.good] or 0)
    end),
    ui.select({
      -- Another key puts it back to its first option.
      key = "after " .. tostring(chosen),
      label = addon.t("good"),
      tooltip = addon.t("good.tooltip"),
      value = "",
      options = options,
      on_change = function(good) chosen = good end,
    }),
  }
end
