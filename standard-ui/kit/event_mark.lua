-- The icon that marks each kind of event.
local ui = require("steading.ui")

-- By an event's kind, or else by its family.
local MARKS = {
  animal = { icon = "sheep", color = "good" },
  ["animal.died"] = { icon = "grave", color = "bad" },
  bond = { icon = "people", color = "accent" },
  ["bond.betrothed"] = { icon = "heart", color = "accent" },
  ["bond.courting"] = { icon = "heart", color = "accent" },
  ["bond.feud"] = { icon = "quarrel", color = "bad" },
  ["bond.parted"] = { icon = "leave", color = "warning" },
  ["bond.reconciled"] = { icon = "people", color = "good" },
  building = { icon = "home", color = "muted" },
  ["building.burnt"] = { icon = "fire", color = "bad" },
  control = { icon = "control", color = "muted" },
  deed = { icon = "scales", color = "accent" },
  ["deed.heard"] = { icon = "talk", color = "muted" },
  dialogue = { icon = "talk", color = "accent" },
  faction = { icon = "mask", color = "accent" },
  fight = { icon = "spear", color = "bad" },
  ["fight.broke"] = { icon = "retreat", color = "warning" },
  ["fight.ended"] = { icon = "shield", color = "accent" },
  ["fight.fell"] = { icon = "wound", color = "bad" },
  ["fight.yielded"] = { icon = "flag", color = "warning" },
  fire = { icon = "fire", color = "bad" },
  ["fire.out"] = { icon = "water", color = "cool" },
  gathering = { icon = "campfire", color = "accent" },
  ["gathering.feast"] = { icon = "ale", color = "good" },
  ["gathering.funeral"] = { icon = "candle", color = "cool" },
  ["gathering.wedding"] = { icon = "heart", color = "good" },
  goods = { icon = "crate", color = "muted" },
  ["goods.first_made"] = { icon = "star", color = "good" },
  ["goods.ran_out"] = { icon = "alert", color = "bad" },
  ["goods.short"] = { icon = "alert", color = "warning" },
  harvest = { icon = "grain", color = "good" },
  ["harvest.lost"] = { icon = "snow", color = "bad" },
  household = { icon = "family", color = "accent" },
  ["household.left"] = { icon = "leave", color = "bad" },
  incident = { icon = "dice", color = "accent" },
  ["incident.grave"] = { icon = "alert", color = "bad" },
  item = { icon = "key", color = "accent" },
  office = { icon = "crown", color = "accent" },
  party = { icon = "flag", color = "accent" },
  person = { icon = "person", color = "accent" },
  ["person.adopted"] = { icon = "family", color = "good" },
  ["person.apprenticed"] = { icon = "tools", color = "accent" },
  ["person.arrived"] = { icon = "compass", color = "good" },
  ["person.born"] = { icon = "spring", color = "good" },
  ["person.changed"] = { icon = "idea", color = "accent" },
  ["person.died"] = { icon = "grave", color = "bad" },
  ["person.expecting"] = { icon = "family", color = "good" },
  ["person.failing"] = { icon = "alert", color = "bad" },
  ["person.hurt"] = { icon = "medicine", color = "bad" },
  ["person.ill"] = { icon = "medicine", color = "warning" },
  ["person.inherited"] = { icon = "coin", color = "accent" },
  ["person.left"] = { icon = "leave", color = "bad" },
  ["person.recovered"] = { icon = "medicine", color = "good" },
  ["person.skilled"] = { icon = "star", color = "good" },
  ["person.unwell"] = { icon = "medicine", color = "muted" },
  project = { icon = "hammer", color = "accent" },
  ["project.dropped"] = { icon = "ban", color = "muted" },
  quest = { icon = "letter", color = "accent" },
  ["quest.done"] = { icon = "check", color = "good" },
  ["quest.failed"] = { icon = "ban", color = "bad" },
  road = { icon = "road", color = "accent" },
  season = { icon = "sun", color = "accent" },
  settlement = { icon = "village", color = "accent" },
  ["settlement.abandoned"] = { icon = "leave", color = "bad" },
  ["settlement.rationing"] = { icon = "alert", color = "warning" },
  ["settlement.recovered"] = { icon = "food", color = "good" },
  ["social.conversation"] = { icon = "talk", color = "muted" },
  ["social.disagreement"] = { icon = "quarrel", color = "bad" },
  ["social.support"] = { icon = "heart", color = "good" },
  source = { icon = "pick", color = "muted" },
  watch = { icon = "shield", color = "warning" },
}
local PLAIN_MARK = { icon = "quill", color = "accent" }

---The icon for a kind of event, in its colour.
---@param kind string An event's.
---@param size? number In pixels. 16 unless given.
---@return steading.Widget
---@usage return kit.event_mark(query.history.list({}).items[1].kind)
local function event_mark(kind, size)
  local found = MARKS[kind] or MARKS[kind:match("^[^.]+")] or PLAIN_MARK
  return ui.icon({ name = found.icon, color = found.color, size = size or 16 })
end

return event_mark
