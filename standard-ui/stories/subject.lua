-- Whom the family tree and the web of bonds are about: whoever was selected last.
local addon = require("steading.addon")
local events = require("steading.events")
local query = require("steading.query")
local view = require("steading.view")

local latest = addon.state("subject", {})

local subject = {}

---The id of the selection, if that is a person.
---@return integer?
function subject.selected()
  local id = view.selection()[1]
  return id and query.people.get({ id = id }) and id or nil
end

---The person who was selected last, or else the first resident.
---@return steading.Person?
function subject.person()
  local id = subject.selected() or latest.id
  return id and query.people.get({ id = id }) or query.people.list({ limit = 1 }).items[1]
end

events.on("view.selected", function() latest.id = subject.selected() or latest.id end)

return subject
