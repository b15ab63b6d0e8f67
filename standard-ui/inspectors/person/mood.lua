-- How someone feels and why, what is on their mind, and then their needs.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local needs = require("person.needs")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function small_line(line) return causes.line(line, "small") end

local function part_row(part)
  local lifts = part.value > 0
  local color = lifts and "good" or "bad"
  local facts = { name = part.name, percent = words.percent(math.abs(part.value)) }
  return ui.column({
    key = part.kind .. part.id,
    ui.row({
      gap = 6,
      tooltip = addon.t(lifts and "mood.lifts" or "mood.lowers", facts),
      ui.icon({ name = part.icon, size = 16, color = "muted" }),
      ui.text({ text = part.name, style = "strong" }),
      ui.text({ text = part.feeling, style = "small", grow = 1, lines = 2 }),
      ui.icon({ name = lifts and "up" or "down", size = 14, color = color }),
      ui.progress({ width = 36, value = math.min(1, math.abs(part.value)), color = color, label = part.name }),
    }),
    kit.map(part.causes, small_line),
  })
end

local function thoughts(mood)
  if #mood.focus + #mood.appraisals == 0 then return nil end
  return kit.section(addon.t("mood.thoughts"), {
    #mood.focus > 0 and ui.text(table.concat(mood.focus, addon.t("mood.separator"))),
    kit.map(mood.appraisals, small_line),
  })
end

return function(props)
  local mood = query.people.mood({ id = props.person })
  if not mood then
    local person = query.people.get({ id = props.person })
    return kit.empty(addon.t(person and person.has_left and "needs.left" or "needs.none"))
  end
  return {
    ui.text({ text = mood.word, style = "heading" }),
    #mood.parts > 0 and kit.map(mood.parts, part_row) or words.aside(addon.t("mood.none")),
    thoughts(mood),
    needs(props.person),
  }
end
