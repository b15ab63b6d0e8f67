-- Sets the stage for a conversation, and clears it afterwards: the speed, the camera and the room for the panel.
local addon = require("steading.addon")
local command = require("steading.command")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local time = require("steading.time")
local view = require("steading.view")

-- In pixels. A tile's size is at a zoom of 1.
local COMPACT_WIDTH, ROOMY_WIDTH, TILE = 460, 560, 32
local CLOSE_ZOOM = 1.5
local WATCHFUL_SPEED = 1
-- Any faster, and an envoy would give up waiting and start for home before the next order could be given.
local FASTEST_AFTER = 3
local REVIEW_SECONDS = 1

local is_pausing = addon.setting({
  id = "pause_for_talk",
  title = addon.t("pausing"),
  description = addon.t("pausing.description"),
  type = "boolean",
  default = true,
})

-- `conversation` is the id of the one that the stage is set for.
local staged = addon.state("stage", {})
local hold = kit.hold("conversation")

local stage = {}
local stop_reviewing

---The width of the conversation's panel, in pixels.
---@return number
function stage.panel_width()
  return math.min(kit.is_compact() and COMPACT_WIDTH or ROOMY_WIDTH, view.size().width * 0.6)
end

---Brings the camera to the two, midway between the panel and the far side's cards.
---@param talk steading.Conversation
function stage.frame(talk)
  local speaker, other = query.things.get({ id = talk.speaker }), query.things.get({ id = talk.other })
  if not speaker or not other then return end
  local zoom = math.max(view.camera().zoom, CLOSE_ZOOM)
  local aside = (stage.panel_width() - kit.side_width()) / 2 / (TILE * zoom)
  -- A roof fades for whoever is selected under it.
  if view.selection()[1] ~= talk.speaker then view.select({ talk.speaker }) end
  view.follow(nil)
  view.look_at({ x = math.max((speaker.x + other.x) / 2 - aside, 0), y = (speaker.y + other.y) / 2, zoom = zoom })
end

local function set(talk)
  kit.close_windows()
  stage.frame(talk)
  if is_pausing() then hold.pause(FASTEST_AFTER) end
end

---Brings the stage into line with the world. Call it from a handler, or while the package loads.
function stage.review()
  local talk = query.dialogue.current({})
  if talk and talk.id ~= staged.conversation then set(talk) end
  if not talk then hold.release() end
  staged.conversation = talk and talk.id
  -- No event tells that a conversation has gone, and another package may leave it.
  if stop_reviewing then stop_reviewing() end
  stop_reviewing = talk and time.after(REVIEW_SECONDS, stage.review)
end

---Walks away from the conversation, or puts away one that is over.
function stage.leave()
  command.dialogue.leave({})
  stage.review()
end

events.on("dialogue.began", stage.review)

-- Words may come to blows, which would be over in moments at a higher speed.
events.on("fight.began", function() hold.limit(WATCHFUL_SPEED) end)

return stage
