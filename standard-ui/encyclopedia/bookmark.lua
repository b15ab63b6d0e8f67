-- Where the encyclopedia is open, and the way back along the links that led there.
local addon = require("steading.addon")
local kit = require("standard.kit")

local LONGEST_TRAIL = 30

-- With no `id`, it is open at the first entry of its kind.
local state = addon.state("bookmark", { place = { kind = "goods" }, trail = {} })

local bookmark = {}

---@return { kind: string, id: string? }
function bookmark.place()
  -- Every world has buildings, whatever else its content does without.
  return kit.has_content({ state.place.kind }) and state.place or { kind = "buildings" }
end

---@param kind string
---@param id? string
function bookmark.turn_to(kind, id)
  if state.place.kind == kind and state.place.id == id then return end
  table.insert(state.trail, state.place)
  if #state.trail > LONGEST_TRAIL then table.remove(state.trail, 1) end
  state.place = { kind = kind, id = id }
end

---@return boolean
function bookmark.can_go_back() return #state.trail > 0 end

---Returns to the entry that was open before this one.
function bookmark.go_back() state.place = table.remove(state.trail) or state.place end

return bookmark
