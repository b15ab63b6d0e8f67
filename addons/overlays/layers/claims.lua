-- A line from each claimant to their job, and another to where they mean to fetch its goods.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local JOB, SOURCE = "#e08cf5", "#b4e67e"
-- In tiles.
local END_RADIUS = 0.5

local function add_line(shapes, person, id, color, caption)
  local place = id and query.things.get({ id = id })
  if not place then return end
  local x, y = place.x, place.y
  shapes[#shapes + 1] =
    { kind = "line", points = { { x = person.x, y = person.y }, { x = x, y = y } }, stroke = color }
  shapes[#shapes + 1] = { kind = "circle", x = x, y = y, radius = END_RADIUS, stroke = color }
  if caption then
    shapes[#shapes + 1] =
      { kind = "text", x = (person.x + x) / 2, y = (person.y + y) / 2, text = caption, color = "ink" }
  end
end

return function()
  local shapes = {}
  for _, claim in ipairs(kit.all(dev.claims)) do
    local person, job = query.things.get({ id = claim.person }), query.work.get({ id = claim.job })
    local goods = claim.good and addon.t("claims.goods", { amount = claim.amount, good = claim.good })
    add_line(shapes, person, job and job.building, JOB)
    add_line(shapes, person, claim.from, SOURCE, goods)
  end
  return ui.shapes({ label = addon.t("claims"), shapes = shapes })
end
