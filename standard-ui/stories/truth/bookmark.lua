-- Which story Truth and belief is open at, and how its list is narrowed.
local addon = require("steading.addon")
local window = require("window")

---@class stories.Bookmark
---@field event? integer The story that is open. With none, they are listed.
---@field about? integer Lists only those that concern this person.
---@field distorted? boolean Lists only those that someone has wrong.
local place = addon.state("truth", {})

local bookmark = { place = place }

---Puts Truth and belief in sight, at one story or at those about someone.
---@param wanted stories.Bookmark
function bookmark.open(wanted)
  place.event, place.about = wanted.event, wanted.about
  window.open("truth")
end

return bookmark
