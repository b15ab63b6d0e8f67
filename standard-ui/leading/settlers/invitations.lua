-- Letters to someone in particular: in the list of all who could be asked, and in a person's inspector.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

-- A large place has thousands, and each row checks its command.
local MOST_LISTED = 60

local invitations = {}

local function sort_of(letter) return letter.is_for_kin and "letter.kin" or "letter.town" end

local function button(invitation, label)
  return kit.command_button({
    subject = "settlers",
    verb = "invite",
    arguments = { person = invitation.person },
    icon = "letter",
    text = addon.t(sort_of(invitation) .. ".send"),
    label = label,
    tooltip = addon.t("letter.terms", invitation),
  })
end

local function invitation_row(invitation)
  local whom = addon.t(sort_of(invitation), invitation)
  return ui.row({
    key = invitation.person,
    gap = 8,
    ui.text({ text = whom, grow = 1, lines = 1 }),
    ui.text({ text = addon.t("letter.chance", invitation), style = "small" }),
    button(invitation, addon.t("letter.label", { whom = whom })),
  })
end

local function awaited_row(letter)
  local facts = { whom = addon.t(sort_of(letter), letter), when = letter.due_when }
  return ui.text({ text = addon.t("letter.awaited", facts), color = "good" })
end

---The view of those who could be asked.
function invitations.card()
  local listed = query.settlers.invitations({ limit = MOST_LISTED })
  local rows = kit.map(listed.items, invitation_row)
  return kit.card({
    title = addon.t("letters"),
    icon = "letter",
    style = "inset",
    kit.map(query.settlers.get({}).letters, awaited_row),
    #rows > 0 and rows or kit.empty(addon.t("letters.none")),
    listed.total > #rows
      and ui.text({ text = addon.t("letters.more", { count = listed.total - #rows }), style = "small" }),
  })
end

---The view for a person's inspector.
---@param props { person: integer }
function invitations.of_person(props)
  local invitation = query.settlers.invitations({ person = props.person }).items[1]
  return invitation and ui.row({ button(invitation) })
end

return invitations
