-- Tints each block of a town by how its ward stands, and names the wards.
local kit = require("standard.kit")
local measures = require("ward.measures")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local WASH_ALPHA = 0.35
local BORDER = "#fff3cf"

-- Each side of a block: which way its neighbour lies, and the corners at its ends. All are in blocks.
local SIDES = {
  { x = 0, y = -1, ends = { { x = 0, y = 0 }, { x = 1, y = 0 } } },
  { x = 0, y = 1, ends = { { x = 0, y = 1 }, { x = 1, y = 1 } } },
  { x = -1, y = 0, ends = { { x = 0, y = 0 }, { x = 0, y = 1 } } },
  { x = 1, y = 0, ends = { { x = 1, y = 0 }, { x = 1, y = 1 } } },
}

local function address(x, y) return ("%g %g"):format(x, y) end

-- A tile's middle is at its whole coordinates, so its edges are half a tile away.
local function point_on(block, corner)
  return { x = block.x - 0.5 + corner.x * block.size, y = block.y - 0.5 + corner.y * block.size }
end

local function wash(block, tint)
  local corner, size = point_on(block, { x = 0, y = 0 }), block.size
  return { kind = "rect", x = corner.x, y = corner.y, width = size, height = size, fill = tint, alpha = WASH_ALPHA }
end

-- Two wards may have the same tint, so each is outlined.
local function borders(blocks)
  local ward_at, lines = {}, {}
  for _, block in ipairs(blocks) do
    ward_at[address(block.x, block.y)] = block.ward
  end
  for _, block in ipairs(blocks) do
    for _, side in ipairs(SIDES) do
      if ward_at[address(block.x + side.x * block.size, block.y + side.y * block.size)] ~= block.ward then
        local points = kit.map(side.ends, function(corner) return point_on(block, corner) end)
        table.insert(lines, { kind = "line", points = points, stroke = BORDER })
      end
    end
  end
  return lines
end

-- A ward's own position is often the middle of the town, where the town's name is written.
local function middle_of(ward, blocks)
  local x, y, count = 0, 0, 0
  for _, block in ipairs(blocks) do
    if block.ward == ward.id then
      x, y, count = x + block.x + block.size / 2, y + block.y + block.size / 2, count + 1
    end
  end
  return count > 0 and { x = x / count, y = y / count } or ward
end

local function tag(ward, measure, spot)
  return ui.anchor({
    key = ward.id,
    x = spot.x,
    y = spot.y,
    ui.button({
      padding_x = 6,
      padding_y = 1,
      gap = 5,
      text = ward.name,
      tooltip = measure.name .. "\n" .. measures.summary(measure),
      on_click = function() view.select({ ward.id }) end,
      measures.reading(measure),
    }),
  })
end

---@param props { town: integer, measure: string }
return function(props)
  local blocks = query.wards.blocks({ town = props.town })
  local tints, tags = {}, {}
  for _, ward in ipairs(query.wards.list({ settlement = props.town }).items) do
    local measure = measures.of(ward, props.measure)
    tints[ward.id] = measures.band(measure).tint
    table.insert(tags, tag(ward, measure, middle_of(ward, blocks)))
  end
  return {
    ui.shapes({ shapes = kit.map(blocks, function(block) return wash(block, tints[block.ward]) end) }),
    ui.shapes({ shapes = borders(blocks) }),
    tags,
  }
end
