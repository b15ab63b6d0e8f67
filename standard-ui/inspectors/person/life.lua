-- Someone's biography: who they have become, living or dead.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local legacy = require("person.life.legacy")
local memories = require("person.life.memories")
local query = require("steading.query")
local reputation = require("reputation")
local ui = require("steading.ui")
local words = require("words")

local function milestones(events)
  local rows = #events > 0 and kit.map(events, causes.event)
  return kit.section(addon.t("life.milestones"), rows or words.aside(addon.t("life.milestones.none")))
end

return function(props)
  local life = query.people.biography({ id = props.person })
  if not life then return nil end
  return {
    ui.slot({ name = "person.life", props = props, gap = 8 }),
    ui.column({
      gap = 2,
      causes.line(life.descriptor, "story"),
      kit.map(life.circumstances, function(line) return causes.line(line, "story") end),
    }),
    reputation(props.person),
    legacy.tendencies(life.tendencies),
    legacy.heirlooms(props.person),
    milestones(life.milestones),
    query.people.get({ id = props.person }).alive and memories(props.person),
  }
end
