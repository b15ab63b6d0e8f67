-- What a job is worth to someone, part by part.
local addon = require("steading.addon")
local kit = require("standard.kit")
local pieces = require("pieces")
local query = require("steading.query")
local ui = require("steading.ui")

-- The parts that count for anything, weightiest first.
local function telling_parts(score)
  local parts = kit.map(score.parts, function(part) return pieces.hundredths(part.value) ~= 0 and part end)
  table.sort(parts, function(first, second)
    if first.value == second.value then return first.id < second.id end
    return first.value > second.value
  end)
  return parts
end

local function part_meters(parts)
  local largest = 0
  for _, part in ipairs(parts) do
    largest = math.max(largest, math.abs(part.value))
  end
  return kit.map(
    parts,
    function(part)
      return kit.meter({
        name = part.name,
        value = math.abs(part.value) / largest,
        reading = ("%+d"):format(pieces.hundredths(part.value)),
        color = part.value > 0 and "good" or "bad",
      })
    end
  )
end

---@param job steading.Job
---@param person integer
---@return steading.Widget
return function(job, person)
  local score = query.work.score({ job = job.id, person = person })
  if not score then return kit.empty(addon.t("score.none")) end
  local total = ui.text({ text = addon.t("score.total"), style = "strong", grow = 1 })
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 6,
    ui.text({ text = addon.t("score.title"), style = "label" }),
    kit.link(person, { style = "strong" }),
    part_meters(telling_parts(score)),
    pieces.note(addon.t("score.walk", { percent = 100 - pieces.hundredths(score.nearness) })),
    pieces.entry(total, pieces.hundredths(score.total), addon.t("score.total.tooltip")),
  })
end
