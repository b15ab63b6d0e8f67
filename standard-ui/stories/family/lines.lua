-- The lines that join one generation of a family tree to the next.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local window = require("window")

-- In pixels. Each couple's bar lies a step below the last, so that two families never run together.
local FIRST_BAR, STEP, DROP = 8, 6, 10

-- Children grouped by those of their parents who are in the generation above. Each is a place across the page.
local function broods_of(elders, youngers, couple)
  local across = {}
  for _, elder in ipairs(elders) do
    across[elder.id] = elder.x
  end
  local broods, by_parents = {}, {}
  for _, child in ipairs(youngers) do
    local parents = kit.map(query.people.family({ id = child.id }).parents, function(each) return across[each.id] end)
    table.sort(parents)
    local key = table.concat(parents, " ")
    if #parents > 0 and not by_parents[key] then
      by_parents[key] = { parents = parents, children = {} }
      table.insert(broods, by_parents[key])
    end
    if #parents > 0 then table.insert(by_parents[key].children, child.x) end
  end
  local pair = kit.map(couple, function(id) return across[id] end)
  if #pair == 2 and not by_parents[table.concat(pair, " ")] then
    table.insert(broods, { parents = pair, children = {} })
  end
  return broods
end

local function stroke(shapes, from_x, from_y, to_x, to_y)
  table.insert(
    shapes,
    { kind = "line", stroke = "muted", points = { { x = from_x, y = from_y }, { x = to_x, y = to_y } } }
  )
end

local function draw_brood(shapes, brood, bar, height)
  local stem = (brood.parents[1] + brood.parents[#brood.parents]) / 2
  for _, x in ipairs(brood.parents) do
    stroke(shapes, x, 0, x, bar)
    stroke(shapes, x, bar, stem, bar)
  end
  if #brood.children > 0 then stroke(shapes, stem, bar, stem, bar + DROP) end
  for _, x in ipairs(brood.children) do
    stroke(shapes, stem, bar + DROP, x, bar + DROP)
    stroke(shapes, x, bar + DROP, x, height)
  end
end

---@param elders { id: integer, x: number }[]
---@param youngers { id: integer, x: number }[]
---@param couple integer[] Two who are joined even with no children, from left to right, if they are among the elders.
---@return steading.Widget
return function(elders, youngers, couple)
  local broods, shapes = broods_of(elders, youngers, couple), {}
  local height = FIRST_BAR + DROP + STEP * #broods
  for index, brood in ipairs(broods) do
    draw_brood(shapes, brood, FIRST_BAR + STEP * (index - 1), height)
  end
  return ui.canvas({ width = window.ROOM, height = height, shapes = shapes, label = addon.t("family.lines") })
end
