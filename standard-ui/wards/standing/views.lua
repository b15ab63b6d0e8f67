-- Where civic records are shown: all the village's in a tab, and anyone's in their inspector.
local addon = require("steading.addon")
local choice = require("choice")
local kit = require("standard.kit")
local query = require("steading.query")
local record = require("standing.record")
local roster = require("roster")
local ui = require("steading.ui")

local views = {}

local function lines_about(id)
  local civic_record = query.people.civic_record({ id = id })
  return civic_record and not record.is_blank(civic_record) and record.lines(civic_record)
end

local function card(person)
  local lines = lines_about(person.id)
  if not lines then return nil end
  local name = kit.person_row(person, { label = addon.t("standing.show", person) })
  return ui.panel({ key = person.id, style = "inset", padding = 8, gap = 4, name, lines })
end

---The player's people of whom there is something to say.
function views.tab()
  if #choice.towns() == 0 then return kit.empty(addon.t("no_towns")) end
  local cards = kit.map(roster(), card)
  return {
    ui.text({ text = addon.t("standing.about"), style = "small" }),
    #cards > 0 and cards or kit.empty(addon.t("standing.none")),
  }
end

---One person's record, unless it is blank.
---@param props { person: integer }
function views.section(props)
  local lines = lines_about(props.person)
  return lines and ui.panel({ style = "inset", padding = 6, kit.section(addon.t("record"), lines) })
end

return views
