-- The front of the card: what someone is about, what they want most, and whom they like best.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local function keenest_need(id)
  local body = query.people.needs({ id = id })
  local keenest
  for _, need in ipairs(body and body.needs or {}) do
    if not keenest or need.felt > keenest.felt then keenest = need end
  end
  if not keenest then return nil end
  return kit.meter({
    name = keenest.name,
    icon = keenest.icon,
    value = keenest.felt,
    reading = keenest.feeling,
    tooltip = addon.t("need"),
  })
end

local function dearest_friend(id)
  local bonds = query.bonds.list({ person = id, limit = 1 })
  local bond = bonds and bonds.items[1]
  return bond and bond.affinity > 0 and kit.fact("heart", addon.t("friend"), kit.link(bond.other))
end

---@param person steading.Person
---@return steading.Children
return function(person)
  local why = person.alive and query.people.why({ id = person.id })
  return {
    why and kit.linked_text(why.parts, { style = "quote" }) or ui.text({ text = addon.t("dead"), style = "quote" }),
    #person.traits > 0 and kit.fact("star", addon.t("traits"), ui.text(table.concat(person.traits, ", "))),
    dearest_friend(person.id),
    keenest_need(person.id),
  }
end
