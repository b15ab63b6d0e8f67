-- Sets a person's needs and what they carry.
local addon = require("steading.addon")
local controls = require("controls")
local dev = require("steading.dev")
local kit = require("standard.kit")
local query = require("steading.query")

local function need_slider(person, need)
  local function set(percent)
    controls.send(person.id, dev.set_need, { person = person.id, need = need.id, value = percent / 100 })
  end
  local percent = math.floor(person.needs[need.id] * 100 + 0.5)
  return controls.slider({ name = need.name, value = percent, most = 100, on_change = set })
end

local function carried(person, good)
  for _, stack in ipairs(person.carrying) do
    if stack.good == good.id then return stack.amount end
  end
  return 0
end

local function load_slider(person, good)
  return controls.stock(
    person.id,
    { good = good.id, name = good.name, amount = carried(person, good), capacity = good.load }
  )
end

return function(props)
  local person = query.people.get({ id = props.person })
  if not person then return nil end
  if not person.alive then return kit.empty(addon.t("dead")) end
  local needs, goods = query.catalog.list({ kind = "needs" }).items, query.catalog.list({ kind = "goods" }).items
  return {
    kit.section(addon.t("needs"), kit.map(needs, function(need) return need_slider(person, need) end)),
    kit.section(addon.t("carrying"), kit.map(goods, function(good) return load_slider(person, good) end)),
    controls.refusal(person.id),
  }
end
