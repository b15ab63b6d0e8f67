-- Starts the quest that is shown, or one that leads to the dialogue, and puts a villager beside its leads.
local addon = require("steading.addon")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local shelf = require("shelf")
local ui = require("steading.ui")

local villager

-- The latest command, if it was rejected: { story, message }.
local refusal

local function send(story, command, arguments)
  local _, rejection = command(arguments)
  refusal = rejection and { story = story, message = rejection.message }
end

local function lead_row(story, lead, person)
  -- A lead may be a stretch of road or a place, so only a person is named as the target.
  local where = lead.kind == "go" and { x = math.floor(lead.x + 0.5), y = math.floor(lead.y + 0.5) } or {}
  local arguments = { person = person, target = not where.x and lead.target or nil, x = where.x, y = where.y }
  return ui.row({
    gap = 6,
    ui.text({ text = lead.text, grow = 1 }),
    ui.button({
      text = addon.t("quest.place"),
      label = addon.t("quest.place.label", { lead = lead.text }),
      tooltip = addon.t("quest.place.tooltip"),
      on_click = function() send(story, dev.place_person, arguments) end,
    }),
  })
end

local function leads(story, quest)
  local people = kit.all(query.people.list, { sort = "name" })
  if #quest.leads == 0 or #people == 0 then return kit.empty(addon.t("quest.leads.none")) end
  local chosen = kit.map(people, function(person) return person.id == villager and person end)[1]
  local grown = kit.map(people, function(person) return not kit.is_child(person) and person end)[1]
  local person = (chosen or grown or people[1]).id
  return kit.section(addon.t("quest.leads"), {
    ui.select({
      label = addon.t("quest.villager"),
      tooltip = addon.t("quest.villager"),
      value = person,
      options = kit.map(people, function(each) return { value = each.id, text = each.name } end),
      on_change = function(id) villager = id end,
    }),
    kit.map(quest.leads, function(lead) return lead_row(story, lead, person) end),
  })
end

local function starter(story)
  return ui.button({
    text = addon.t("quest.start"),
    tooltip = addon.t("quest.start.tooltip"),
    on_click = function() send(story, dev.start_quest, { quest = story.id }) end,
  })
end

local function section(story, quests)
  local quest = kit.map(quests, function(each) return each.kind == story.id and each end)[1]
  local state = quest and quest.state or "none"
  return ui.column({
    key = story.key,
    gap = 6,
    ui.text({ text = addon.t("quest.state", { name = story.name, state = state }), style = "strong" }),
    state == "active" and quest.goal and ui.text({ text = quest.goal, style = "story" }),
    state == "active" and leads(story, quest) or starter(story),
    refusal and refusal.story == story and ui.text({ text = refusal.message, color = "bad" }),
  })
end

return function(props)
  local stories = shelf.by_key[props.story].quests
  if #stories == 0 then return kit.empty(addon.t("quest.none")) end
  local quests = kit.all(query.quests.list)
  return kit.map(stories, function(story) return section(story, quests) end)
end
