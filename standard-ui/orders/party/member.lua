-- One member of a party that is out.
local addon = require("steading.addon")
local command = require("steading.command")
local feedback = require("giving.feedback")
local kit = require("standard.kit")
local lines = require("lines")
local ui = require("steading.ui")
local vitals = require("vitals")

local ROLES = { "hunter", "guard", "scout", "porter" }

local function role_choice(member)
  return ui.select({
    label = addon.t("member.role", { name = member.name }),
    tooltip = addon.t("member.role.tooltip"),
    value = member.role,
    options = kit.map(ROLES, function(role) return { value = role, text = addon.t("role." .. role) } end),
    width = 88,
    padding_y = 1,
    on_change = function(role) feedback.report(command.parties.appoint({ person = member.id, role = role })) end,
  })
end

local function lead_button(member, is_leader)
  return kit.icon_button({
    icon = "flag",
    label = addon.t(is_leader and "member.leads" or "member.lead", { name = member.name }),
    selected = is_leader,
    on_click = function() feedback.report(command.parties.appoint({ person = member.id, leader = true })) end,
  })
end

---@param member steading.Party.members
---@param party steading.Party
---@return steading.Widget?
return function(member, party)
  local now = member.now
  if not now then return nil end
  local plight = vitals.plight(now)
  return ui.panel({
    key = member.id,
    style = "inset",
    padding = 5,
    gap = 2,
    ui.row({
      gap = 3,
      kit.linked_text({ { text = member.name, id = member.id } }, { style = "strong", lines = 1, grow = 1 }),
      lead_button(member, member.id == party.leader),
      role_choice(member),
    }),
    vitals.bars(now),
    ui.row({
      gap = 6,
      ui.text({ text = vitals.gear(now), style = "small", grow = 1 }),
      plight and ui.text({ text = plight, style = "strong", color = "bad" }),
    }),
    now.order and lines.brief_order(now.order) or ui.text({ text = addon.t("member.idle"), style = "small" }),
  })
end
