-- The report of a party that has ended: who went and how they did, what they brought, and what happened.
local addon = require("steading.addon")
local kit = require("standard.kit")
local lines = require("lines")
local ui = require("steading.ui")

local function member_row(member, party)
  local role = addon.t("report.role", { role = member.role_name, leads = member.id == party.leader })
  local has_broken = member.conduct == "broke"
  return kit.person_row(member, {
    label = addon.t("face", { name = member.name }),
    tooltip = addon.t("face", { name = member.name }),
    detail = role,
    trailing = {
      member.conduct
        and ui.text({ text = addon.t("report." .. member.conduct), color = has_broken and "bad" or "good" }),
      (member.died or member.hurt)
        and ui.text({ text = addon.t(member.died and "report.died" or "report.hurt"), color = "bad" }),
    },
  })
end

local function haul(stacks)
  if #stacks == 0 then return kit.empty(addon.t("report.haul.empty")) end
  local function item(stack)
    return ui.row({ gap = 4, ui.icon({ name = stack.icon, size = 18, color = "accent" }), ui.text(stack.text) })
  end
  return ui.row({ gap = 12, wrap = true, kit.map(stacks, item) })
end

local function story(ids)
  if #ids == 0 then return kit.empty(addon.t("forgotten")) end
  return kit.map(ids, function(id) return lines.event(id, true) end)
end

---@param party steading.Party
---@return steading.Children
return function(party)
  return {
    ui.column({
      ui.text({ text = party.title, style = "heading" }),
      ui.text({
        text = addon.t("report.when", { when = party.when, hours = math.floor(party.hours + 0.5) }),
        style = "small",
      }),
    }),
    kit.section(addon.t("report.members"), kit.map(party.members, function(each) return member_row(each, party) end)),
    kit.section(addon.t("report.haul"), haul(party.haul)),
    kit.section(addon.t("report.events"), story(party.events)),
  }
end
