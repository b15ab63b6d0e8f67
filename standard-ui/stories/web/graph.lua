-- A web of bonds: one person in the middle of a ring of those who matter most to them.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local strands = require("web.strands")
local subject = require("subject")
local ui = require("steading.ui")
local window = require("window")

local ROW_HEIGHT, CHIP_WIDTH, MIDDLE_SIZE = 58, 148, 64
-- How far each row's two chips stand in from the sides, in pixels, which bends the columns into a ring.
local INSETS = { 110, 44, 10, 0, 10, 44, 110 }
-- The rows are filled from the middle outward, the left side first.
local FILLING = { 4, 3, 5, 2, 6, 1, 7 }
local HEIGHT = ROW_HEIGHT * #INSETS
local MIDDLE = { x = window.ROOM / 2, y = HEIGHT / 2 }
local MOST_READ, FAINT = 100, 0.3

local function weight(bond) return math.abs(bond.affinity) + (bond.tie == "none" and 0 or 1) end

-- The strongest bonds, each with its row, its side, and the point that its lines end at.
local function seats_for(bonds)
  local strongest = table.move(bonds, 1, #bonds, 1, {})
  table.sort(strongest, function(first, second)
    if weight(first) ~= weight(second) then return weight(first) > weight(second) end
    return first.other < second.other
  end)
  return kit.map(strongest, function(bond, rank)
    local row, is_left = FILLING[(rank + 1) // 2], rank % 2 == 1
    if not row then return nil end
    local reach = INSETS[row] + CHIP_WIDTH
    return { bond = bond, row = row, x = is_left and reach or window.ROOM - reach, y = ROW_HEIGHT * (row - 0.5) }
  end)
end

-- A line that passed behind the middle portrait would seem to end there, so such a line is bent around it.
local function bend_between(from, to)
  local across, down = to.x - from.x, to.y - from.y
  local length = math.sqrt(across ^ 2 + down ^ 2)
  local aside = ((from.y - MIDDLE.y) * across - (from.x - MIDDLE.x) * down) / length
  if math.abs(aside) >= MIDDLE_SIZE then return nil end
  local reach = (aside < 0 and -MIDDLE_SIZE or MIDDLE_SIZE) / length
  return { x = MIDDLE.x - down * reach, y = MIDDLE.y + across * reach }
end

local function draw_tie(shapes, sort, from, to)
  local is_across = (from.x < MIDDLE.x) ~= (to.x < MIDDLE.x)
  local bend = is_across and bend_between(from, to)
  strands.draw(shapes, sort, from, bend or to, FAINT)
  if bend then strands.draw(shapes, sort, bend, to, FAINT) end
end

-- Between the others, only love and feuds are drawn. Every friendship would make a tangle.
local function draw_ties(shapes, seats)
  for index, seat in ipairs(seats) do
    for later = index + 1, #seats do
      local bond = query.bonds.get({ person = seat.bond.other, other = seats[later].bond.other })
      if bond and bond.tie ~= "none" and bond.tie ~= "family" then
        draw_tie(shapes, strands.sort_of(bond), seat, seats[later])
      end
    end
  end
end

local function drawing(person, seats)
  local shapes = {}
  draw_ties(shapes, seats)
  for _, seat in ipairs(seats) do
    strands.draw(shapes, strands.sort_of(seat.bond), seat, MIDDLE)
  end
  local label = addon.t("web.title", { name = person.name })
  return ui.canvas({ width = window.ROOM, height = HEIGHT, shapes = shapes, label = label })
end

local function chip(bond)
  local facts = { name = bond.name, stage = bond.tie_name or bond.stage }
  return ui.button({
    key = bond.other,
    width = CHIP_WIDTH,
    justify = "start",
    padding_x = 4,
    padding_y = 3,
    label = addon.t("web.label", facts),
    tooltip = addon.t("web.tooltip", facts),
    on_click = function() kit.show(bond.other) end,
    ui.portrait({ person = bond.other, size = 34 }),
    ui.column({
      grow = 1,
      ui.text({ text = bond.name, color = "link", lines = 1 }),
      ui.text({ text = bond.alive and facts.stage or addon.t("web.gone", facts), style = "small", lines = 1 }),
    }),
  })
end

local function ring_row(person, seats, row)
  local chips = kit.map(seats, function(seat) return seat.row == row and chip(seat.bond) end)
  return ui.row({
    height = ROW_HEIGHT,
    padding_x = INSETS[row],
    justify = "between",
    chips[1],
    row == FILLING[1] and ui.portrait({ person = person.id, size = MIDDLE_SIZE, tooltip = person.name }),
    chips[2] or ui.row({ width = CHIP_WIDTH }),
  })
end

return function()
  local person = subject.person()
  if not person then return kit.empty(addon.t("nobody")) end
  local title = ui.text({ text = addon.t("web.title", { name = person.name }), style = "heading", align = "center" })
  local seats = seats_for(query.bonds.list({ person = person.id, limit = MOST_READ }).items)
  if #seats == 0 then return { title, kit.empty(addon.t(person.alive and "web.none" or "web.over")) } end
  local ring = kit.map(INSETS, function(_, row) return ring_row(person, seats, row) end)
  return {
    title,
    ui.row({ justify = "center", ui.stack({ drawing(person, seats), ui.column({ ring }) }) }),
    strands.legend(),
    ui.text({ text = addon.t("web.note"), style = "small", align = "center" }),
  }
end
