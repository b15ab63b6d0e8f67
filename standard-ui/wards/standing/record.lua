-- What the towns have written down about someone, what they are waiting for, and what hangs over them.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local USUAL, POOR_BELOW = 50, 30

local record = {}

local function standing_line(entry)
  local color = entry.standing < POOR_BELOW and "bad" or entry.standing < USUAL and "warning" or "good"
  local meter = kit.meter({
    name = entry.name,
    icon = "scales",
    value = entry.standing / 100,
    reading = addon.t("record.reading", entry),
    color = color,
    tooltip = addon.t("record.tooltip", { usual = USUAL }),
  })
  return ui.row({
    key = entry.town,
    gap = 4,
    ui.column({ grow = 1, meter }),
    entry.event and kit.why_link(entry.event),
  })
end

local function shortcut_line(id)
  local event = query.history.get({ id = id })
  return ui.row({
    gap = 6,
    tooltip = addon.t("record.shortcut"),
    ui.icon({ name = "mask", size = 16, color = "warning" }),
    ui.column({
      grow = 1,
      event and kit.linked_text(event.parts),
      ui.text({ text = addon.t("record.shortcut"), style = "small" }),
    }),
    event and kit.why_link(id),
  })
end

local function boon_line(boon) return kit.note("star", addon.t("boon." .. boon), "good") end

---Whether there is nothing in it to show.
---@param civic_record steading.CivicRecord
---@return boolean
function record.is_blank(civic_record)
  return not civic_record.ticket and #civic_record.standings + #civic_record.shortcuts + #civic_record.boons == 0
end

---What they are waiting for, if anything.
---@param civic_record steading.CivicRecord
---@return steading.Widget?
function record.ticket(civic_record)
  local ticket = civic_record.ticket
  if not ticket then return nil end
  local town = assert(query.things.get({ id = ticket.town })).name
  local facts = { name = ticket.name, town = town, minutes = ticket.minutes }
  return kit.note("clock", addon.t("record.ticket", facts), "accent")
end

---The whole of it.
---@param civic_record steading.CivicRecord
---@return steading.Children
function record.lines(civic_record)
  return {
    kit.map(civic_record.standings, standing_line),
    record.ticket(civic_record),
    kit.map(civic_record.boons, boon_line),
    kit.map(civic_record.shortcuts, shortcut_line),
  }
end

return record
