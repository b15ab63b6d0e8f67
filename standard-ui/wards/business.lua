-- What the inspector of an inn or a shop says of it as a business.
local addon = require("steading.addon")
local kit = require("standard.kit")
local offer = require("robbery.offer")
local query = require("steading.query")
local ui = require("steading.ui")

local function fact(icon, name, values)
  local text = ui.text({ text = addon.t("business." .. name, values), grow = 1 })
  return kit.fact(icon, addon.t(("business.%s.tooltip"):format(name), values), text)
end

local function gauge(business, field, icon, color)
  return kit.meter({
    name = addon.t("business." .. field),
    icon = icon,
    value = business[field] / 100,
    reading = tostring(business[field]),
    color = color,
    tooltip = addon.t(("business.%s.tooltip"):format(field)),
  })
end

local function staff(business)
  local ids = kit.map(business.staff, function(person) return person.id end)
  local names = #ids > 0 and kit.links(ids, { grow = 1 }) or ui.text(addon.t("business.no_staff"))
  return kit.fact("people", addon.t("business.staff"), names)
end

local function troubles(business)
  return {
    business.damage > 0 and gauge(business, "damage", "hammer", "bad"),
    business.attention > 0 and gauge(business, "attention", "eye", "warning"),
    kit.map(business.answers, function(answer) return kit.note("alert", answer, "ink") end),
    business.robbed and ui.row({
      ui.text({ text = addon.t("business.robbed"), color = "bad", grow = 1 }),
      kit.why_link(business.robbed),
    }),
  }
end

---@param props { building: integer }
return function(props)
  local business = query.businesses.get({ id = props.building })
  if not business then return nil end
  local coins = { till = business.till, strongbox = business.strongbox, full_at = business.full_at }
  return kit.section(addon.t(business.open and "business.open" or "business.shut"), {
    fact("coin", "till", coins),
    fact("key", "strongbox", coins),
    fact("chart", "custom", { custom = business.custom }),
    staff(business),
    business.protector and fact("mask", "protector", { protector = business.protector }),
    business.ward and kit.fact("village", addon.t("business.ward"), kit.link(business.ward)),
    gauge(business, "security", "shield", "cool"),
    troubles(business),
    offer(business),
  })
end
