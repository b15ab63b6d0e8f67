-- Sets a person's needs and what they carry.
local addon = require("steading.addon")
local controls = require("controls")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")
local stocks = require("stocks")

local function need_slider(person, need)
  local function set(percent)
    controls.send(person.id, dev.set_need, { person = person.id, need = need.id, value = percent / 100 })
  end
  local percent = math.floor(person.needs[need.id] * 100 + 0.5)
  return controls.slider({ name = need.name, value = percent, most = 100, on_change = set })
end

-- No query gives how much of a good one person can carry. This is the most of the lightest, and more is refused.
local LARGEST_LOAD = 20

return function(props)
  local person = query.people.get({ id = props.person })
  if not person then return nil end
  if not person.alive then return kit.empty(addon.t("dead")) end
  local needs = query.catalog.list({ kind = "needs" }).items
  local loads = kit.map(
    query.catalog.list({ kind = "goods", limit = 200 }).items,
    function(good) return { good = good.id, name = good.name, capacity = LARGEST_LOAD } end
  )
  return {
    controls.refusal(person.id),
    kit.section(addon.t("needs"), kit.map(needs, function(need) return need_slider(person, need) end)),
    kit.section(addon.t("carrying"), stocks(person.id, person.carrying, loads)),
  }
end
