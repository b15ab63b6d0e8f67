-- The report of a party that has ended: who went and how they did, what they brought and found, and what happened.
local addon = require("steading.addon")
local kit = require("standard.kit")
local lines = require("lines")
local query = require("steading.query")
local ui = require("steading.ui")

local function homecoming(member)
  if member.carried_by then
    return ui.text(addon.t("report.carried", { name = query.things.get({ id = member.carried_by }).name }))
  end
  return member.left_out and not member.died and ui.text({ text = addon.t("report.left_out"), color = "bad" })
end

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
      homecoming(member),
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

local function not_brought(words, stacks)
  local goods = table.concat(kit.map(stacks, function(stack) return stack.text end), ", ")
  return #stacks > 0 and ui.text({ text = addon.t(words, { goods = goods }), style = "small" })
end

local function finding_row(finding)
  return ui.row({
    key = finding.place,
    gap = 6,
    kit.linked_text(finding.parts, { grow = 1 }),
    finding.new and ui.text({ text = addon.t("report.finding.new"), style = "label", color = "good" }),
  })
end

-- A scout's report is its findings, so it says so even when there are none.
local function findings(party)
  if #party.findings == 0 and party.aim ~= "scout" then return nil end
  local rows = kit.map(party.findings, finding_row)
  return kit.section(addon.t("report.findings"), #rows > 0 and rows or kit.empty(addon.t("report.findings.empty")))
end

local function winnings(party)
  if party.aim == "scout" and #party.haul + #party.used + #party.parted == 0 then return nil end
  return kit.section(addon.t("report.haul"), {
    haul(party.haul),
    not_brought("report.used", party.used),
    not_brought("report.parted", party.parted),
  })
end

local function story(party)
  return {
    kit.map(party.events, function(id) return lines.event(id, true) end),
    party.forgotten > 0 and kit.empty(addon.t("report.forgotten", { count = party.forgotten })),
  }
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
      party.arrived == false and kit.note("retreat", addon.t("report.unarrived"), "warning"),
    }),
    kit.section(addon.t("report.members"), kit.map(party.members, function(each) return member_row(each, party) end)),
    findings(party),
    winnings(party),
    kit.section(addon.t("report.events"), story(party)),
  }
end
