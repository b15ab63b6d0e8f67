-- What a ward is bound up with: the factions that hold it, the notices in force there, and its neighbours.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local LINK_ICONS = { transit = "road", supply = "cart", social = "talk", enforcement = "shield" }

local ties = {}

local function share_meter(faction, place)
  -- Factions that the player has not met all go by one name, which cannot serve as a key.
  return ui.column({
    key = place,
    kit.meter({
      name = faction.name,
      value = faction.share,
      reading = addon.t("percent", { value = faction.share }),
      color = faction.color or "muted",
      tooltip = addon.t("control.upkeep", faction),
    }),
  })
end

---Who holds it, and who else has a share.
---@param ward steading.Ward
---@return steading.Widget
function ties.control(ward)
  return kit.section(addon.t("control"), {
    kit.note("crown", addon.t("control.holder", { holder = ward.holder }), "ink"),
    kit.map(ward.control, share_meter),
    ward.sabotage > 0 and kit.note("fire", addon.t("control.sabotage", { sabotage = ward.sabotage }), "bad"),
  })
end

local function notice_line(id)
  local notice = query.notices.get({ id = id })
  if not notice then return nil end
  return ui.row({
    key = id,
    gap = 6,
    tooltip = notice.bulletin,
    ui.icon({ name = notice.icon, size = 16, color = "accent" }),
    ui.text({ text = notice.name, grow = 1 }),
    kit.why_link(notice.event),
  })
end

---The notices that are in force there, if any are.
---@param ward steading.Ward
---@return steading.Widget?
function ties.notices(ward)
  if #ward.notices > 0 then return kit.section(addon.t("in_force"), kit.map(ward.notices, notice_line)) end
end

local function link_line(link)
  return ui.row({
    gap = 6,
    tooltip = addon.t("link.tooltip"),
    ui.icon({ name = LINK_ICONS[link.type], size = 16, color = link.open and "muted" or "bad" }),
    kit.linked_text({ { text = link.name, id = link.to } }, { grow = 1, lines = 1 }),
    ui.text({ text = addon.t("link." .. link.type), style = "small" }),
    ui.text({
      text = link.open and addon.t("percent", { value = link.strength }) or addon.t("link.cut"),
      style = "small",
      color = link.open and "ink" or "bad",
      width = 36,
      align = "end",
    }),
  })
end

---The wards that its troubles spill into, if there are any.
---@param ward steading.Ward
---@return steading.Widget?
function ties.links(ward)
  if #ward.links > 0 then return kit.section(addon.t("links"), kit.map(ward.links, link_line)) end
end

return ties
