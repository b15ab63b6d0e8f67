-- The quests and dialogues in the content. They are read once, since a world keeps its content.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")

---@class stories.Story
---@field key string Its kind and id, since a quest and a dialogue may share an id.
---@field kind "quests"|"dialogues"
---@field id string
---@field name string
---@field title string
---@field written table<string, table> Its steps or nodes as the content has them, by id.
---@field quests stories.Story[] A quest itself, or those that lead to a dialogue.

local shelf = {}

---@type stories.Story[]
shelf.all = {}

---@type table<string, stories.Story>
shelf.by_key = {}

---@param kind "quests"|"dialogues"
---@param id string
---@return stories.Story?
function shelf.find(kind, id) return shelf.by_key[kind .. "/" .. id] end

local function add(kind, definition)
  local id, name = definition.id, definition.name
  local title = addon.t("story." .. kind, { name = name, id = id })
  local story =
    { key = kind .. "/" .. id, kind = kind, id = id, name = name, title = title, written = {}, quests = {} }
  for _, node in ipairs(definition.steps or definition.nodes) do
    story.written[node.id] = node
  end
  table.insert(shelf.all, story)
  shelf.by_key[story.key] = story
end

local function tie_to_dialogues(quest)
  quest.quests = { quest }
  for _, step in pairs(quest.written) do
    for _, talk in ipairs(step.talk) do
      local dialogue = shelf.find("dialogues", talk.dialogue)
      if dialogue and dialogue.quests[#dialogue.quests] ~= quest then table.insert(dialogue.quests, quest) end
    end
  end
end

for _, kind in ipairs({ "quests", "dialogues" }) do
  for _, definition in ipairs(kit.all(query.catalog.list, { kind = kind })) do
    add(kind, definition)
  end
end
for _, story in ipairs(shelf.all) do
  if story.kind == "quests" then tie_to_dialogues(story) end
end

return shelf
