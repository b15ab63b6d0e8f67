-- Finds who and what is in a fight, without going through everyone.
local addon = require("steading.addon")
local events = require("steading.events")
local kit = require("standard.kit")
local query = require("steading.query")
local view = require("steading.view")

local MOST_BEASTS = 24
-- With more things than this on screen, the camera is too far out for a bystander to matter.
local MOST_VISIBLE = 120

-- The ids of those whom a fight has named. They may be in no party.
local named = addon.state("combatants", { people = {} }, "save")

local function is_embattled(now) return now and not now.lost and (now.fighting or now.down) end

-- In a fight between people, the foe is named only in the event's words.
local function mentioned_in(event)
  return kit.map(event.parts, function(part) return part.id end)
end

events.on("fight.*", function(event)
  local people, is_listed = {}, {}
  for _, ids in ipairs({ named.people, event.people, mentioned_in(event) }) do
    for _, id in ipairs(ids) do
      if not is_listed[id] and is_embattled(query.people.orders({ id = id })) then people[#people + 1] = id end
      is_listed[id] = true
    end
  end
  named.people = people
end)

---Gives the people who are fighting or down, and the beasts that they fight or hunt.
---@return table<integer, orders.Readiness> people By id.
---@return table<integer, steading.Beast> beasts By id.
return function()
  local people, beasts, is_fought = {}, {}, false
  local function consider(id, now)
    if now and now.order and now.order.order == "attack" then
      beasts[now.order.target] = query.beasts.get({ id = now.order.target })
    end
    if is_embattled(now) then
      people[id], is_fought = now, is_fought or now.fighting
    end
  end
  for _, party in ipairs(query.parties.list({ out = true }).items) do
    for _, member in ipairs(party.members) do
      consider(member.id, member.now)
    end
  end
  for _, id in ipairs(named.people) do
    consider(id, query.people.orders({ id = id }))
  end
  -- Beasts are always on the move, so they are listed only while it matters.
  if not is_fought then return people, beasts end
  -- No event names those who run to help.
  local visible = view.visible()
  for _, id in ipairs(#visible <= MOST_VISIBLE and visible or {}) do
    if not people[id] then consider(id, query.people.orders({ id = id })) end
  end
  -- Those with no foe sort last.
  for _, beast in ipairs(query.beasts.list({ sort = "foe", limit = MOST_BEASTS }).items) do
    if beast.foe then
      beasts[beast.id] = beast
      consider(beast.foe, query.people.orders({ id = beast.foe }))
    end
  end
  return people, beasts
end
