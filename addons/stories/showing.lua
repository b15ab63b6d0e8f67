-- Which story is shown, and which of its nodes is selected.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local plans = require("layout.plan")
local query = require("steading.query")
local shelf = require("shelf")

---@class stories.Focus
---@field story string
---@field current? string The node that the story is at.
---@field selected string
---@field sought string The node to bring into view.
---@field serial integer Changes whenever one is to be brought into view.

local state = addon.state("showing", { is_following = true })

---@type stories.Focus
local focus = { story = "", selected = "", sought = "", serial = 0 }

local is_open = false

local showing = {}

local function chosen() return shelf.by_key[state.story] or shelf.all[1] end

-- The chosen story too, since no event tells when a conversation is left and that one comes back.
local function prepare()
  if not is_open then return end
  plans.prepare(showing.story())
  plans.prepare(chosen())
end

local function show_latest(quests)
  local latest_tick = -1
  for _, quest in ipairs(quests) do
    local entry, story = quest.journal[#quest.journal], shelf.find("quests", quest.kind)
    if story and entry and entry.tick >= latest_tick then
      latest_tick = entry.tick
      state.story = story.key
    end
  end
end

local function catch_up()
  if state.is_following then show_latest(kit.all(query.quests.list, { active = true })) end
  prepare()
end

---Turns to the active quest that moved last, if following.
function showing.open()
  is_open = true
  catch_up()
end

---Nothing is laid out until it opens again.
function showing.close() is_open = false end

---@return stories.Story?
function showing.story()
  local talk = state.is_following and query.dialogue.current({})
  return talk and shelf.find("dialogues", talk.dialogue) or chosen()
end

---Shows one story, and stops following.
---@param key string
function showing.choose(key)
  state.story = key
  state.is_following = false
  prepare()
end

---@return boolean
function showing.is_following() return state.is_following end

---@param is_following boolean
function showing.follow(is_following)
  local shown = showing.story()
  state.story = shown and shown.key
  state.is_following = is_following
  catch_up()
end

---Selects a node where it is.
---@param id string
function showing.select(id) focus.selected = id end

---Selects a node and brings it into view.
---@param id string
function showing.seek(id)
  focus.selected, focus.sought = id, id
  focus.serial = focus.serial + 1
end

---The focus goes to the current node whenever the story moves on.
---@param story stories.Story
---@param graph steading.StoryGraph
---@return stories.Focus
function showing.focus(story, graph)
  local current = kit.map(graph.nodes, function(node) return node.state == "current" and node.id end)[1]
  if focus.story ~= story.key or (current and current ~= focus.current) then
    showing.seek(current or graph.nodes[1].id)
  end
  focus.story, focus.current = story.key, current
  return focus
end

-- Ended quests count here, so that the one that was followed shows how it came out.
events.on("quest.*", function()
  if is_open and state.is_following then show_latest(kit.all(query.quests.list)) end
  prepare()
end)
events.on("dialogue.began", prepare)

return showing
