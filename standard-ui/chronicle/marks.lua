-- The icon that marks each kind of event.
local ui = require("steading.ui")

-- By an event's kind, or else by its family.
local MARKS = {
  animal = { icon = "sheep", color = "good" },
  ["animal.died"] = { icon = "grave", color = "bad" },
  bond = { icon = "people", color = "accent" },
  building = { icon = "home", color = "muted" },
  ["building.burnt"] = { icon = "fire", color = "bad" },
  fire = { icon = "fire", color = "bad" },
  ["fire.out"] = { icon = "water", color = "cool" },
  goods = { icon = "crate", color = "muted" },
  ["goods.first_made"] = { icon = "star", color = "good" },
  ["goods.ran_out"] = { icon = "alert", color = "bad" },
  ["goods.short"] = { icon = "alert", color = "warning" },
  harvest = { icon = "grain", color = "good" },
  ["harvest.lost"] = { icon = "snow", color = "bad" },
  household = { icon = "family", color = "accent" },
  ["household.left"] = { icon = "leave", color = "bad" },
  person = { icon = "alert", color = "bad" },
  ["person.died"] = { icon = "grave", color = "bad" },
  ["person.hurt"] = { icon = "medicine", color = "bad" },
  ["person.skilled"] = { icon = "star", color = "good" },
  project = { icon = "hammer", color = "accent" },
  ["project.dropped"] = { icon = "ban", color = "muted" },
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
}
local PLAIN_MARK = { icon = "quill", color = "accent" }

---@param kind string An event's.
---@return steading.Widget
return function(kind)
  local found = MARKS[kind] or MARKS[kind:match("^[^.]+")] or PLAIN_MARK
  return ui.icon({ name = found.icon, color = found.color, size = 16 })
end
