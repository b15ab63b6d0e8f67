-- How each need presses on someone.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local BAND_COLORS = { nominal = "good", elevated = "accent", urgent = "warning", critical = "bad" }
-- A sensitivity this close to 1 is not worth remarking on.
local ORDINARY = 0.05
local COLUMN_GAP, SCROLLBAR_ROOM = 8, 8
-- A small bar cannot show a finer step, and every change has to be redrawn.
local SMALL_BAR_STEPS = 25

local function temperament(sensitivity)
  local difference = sensitivity - 1
  if math.abs(difference) < ORDINARY then return addon.t("needs.ordinary") end
  return addon.t(
    difference > 0 and "needs.keener" or "needs.hardier",
    { percent = words.percent(math.abs(difference)) }
  )
end

local function need_meter(need)
  return kit.meter({
    name = need.name,
    icon = need.icon,
    value = need.felt,
    reading = addon.t("needs.reading", { feeling = need.feeling, band = need.band }),
    color = BAND_COLORS[need.band],
    tooltip = addon.t("needs.tooltip", { temperament = temperament(need.sensitivity) }),
  })
end

local function met_need(need)
  local facts = { name = need.name, feeling = need.feeling, temperament = temperament(need.sensitivity) }
  return ui.row({
    key = need.name,
    width = (kit.side_room() - SCROLLBAR_ROOM - COLUMN_GAP) // 2,
    gap = 4,
    tooltip = addon.t("needs.met.tooltip", facts),
    ui.icon({ name = need.icon, size = 14, color = "muted" }),
    ui.text({ text = need.name, style = "small", grow = 1, lines = 1 }),
    ui.progress({
      width = 30,
      value = math.floor(need.felt * SMALL_BAR_STEPS + 0.5) / SMALL_BAR_STEPS,
      color = BAND_COLORS.nominal,
      label = addon.t("needs.met", facts),
    }),
  })
end

local function in_pairs(cells)
  local rows = {}
  for index = 1, #cells, 2 do
    rows[#rows + 1] = ui.row({ gap = COLUMN_GAP, cells[index], cells[index + 1] })
  end
  return ui.column({ gap = 2, rows })
end

-- The bars of the needs fill as things get worse, so this one does too.
local function harm_meter(health)
  return kit.meter({
    name = addon.t("needs.harm"),
    icon = "heart",
    value = 1 - health,
    reading = addon.t("needs.harm.reading", { percent = words.percent(health) }),
    color = "bad",
    tooltip = addon.t("needs.harm.tooltip"),
  })
end

---@param id integer Someone living.
---@return steading.Widget
return function(id)
  local needs = assert(query.people.needs({ id = id })).needs
  local person = assert(query.people.get({ id = id }))
  local harm = person.health < 1 and harm_meter(person.health)
  -- Those that press come first. Sorting by level would keep the bars changing places.
  local pressing = kit.map(needs, function(need) return need.band ~= "nominal" and need_meter(need) end)
  if person.stage == "infant" and #pressing == 0 then
    return kit.section(addon.t("needs"), { harm, words.aside(addon.t("needs.baby")) })
  end
  local met = kit.map(needs, function(need) return need.band == "nominal" and met_need(need) end)
  return kit.section(addon.t("needs"), { harm, pressing, in_pairs(met) })
end
