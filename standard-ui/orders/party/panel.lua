-- A card for each party that is out.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local company = require("giving.company")
local feedback = require("giving.feedback")
local kit = require("standard.kit")
local member_row = require("party.member")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- In pixels. The cards leave room for the top bar and the head of the village view, and scroll if they need more.
local SPARED_HEIGHT, LEAST_HEIGHT = 420, 48

-- Party id -> whether its members show, once the player has chosen.
local unfolded = addon.state("unfolded", {})

-- Those that the settlement sent by itself begin folded.
local function is_unfolded(party)
  local chosen = unfolded[party.id]
  if chosen == nil then return party.players or party.guided end
  return chosen
end

local function select_all(party)
  view.select(company.of(party))
  view.look_at(query.things.get({ id = party.leader }) or {})
end

local function heading(party)
  local is_open = is_unfolded(party)
  return ui.row({
    gap = 2,
    ui.text({ text = party.title, style = "strong", grow = 1, lines = 2 }),
    kit.icon_button({
      icon = "locate",
      label = addon.t("party.select", { title = party.title }),
      tooltip = addon.t("party.select.tooltip"),
      on_click = function() select_all(party) end,
    }),
    kit.icon_button({
      icon = is_open and "up" or "down",
      label = addon.t(is_open and "party.fold" or "party.unfold", { title = party.title }),
      on_click = function() unfolded[party.id] = not is_open end,
    }),
  })
end

local function state_line(party)
  local cohesion = addon.t("party.cohesion.tooltip", { value = party.cohesion, together = party.together })
  return ui.row({
    gap = 6,
    ui.text({ text = party.phase_name, style = "small", grow = 1 }),
    ui.row({
      gap = 4,
      tooltip = cohesion,
      ui.text({ text = addon.t("party.cohesion"), style = "small" }),
      ui.progress({ value = party.cohesion, color = party.together and "good" or "bad", label = cohesion, width = 48 }),
    }),
  })
end

-- Its label names the party, since the bar has buttons with the same words.
local function button(party, words, tooltip, rejection, act)
  return ui.button({
    label = addon.t("party.button", { action = addon.t(words), title = party.title }),
    tooltip = rejection and rejection.message or tooltip,
    disabled = rejection ~= nil,
    grow = 1,
    padding_x = 4,
    padding_y = 2,
    on_click = function() feedback.report(act()) end,
    ui.text({ text = addon.t(words), style = "strong", align = "center", lines = 2 }),
  })
end

local function buttons(party)
  local verb = party.guided and "release" or "take"
  local who = { people = company.able(company.of(party)) }
  local _, rejection = check.control[verb](who)
  local tooltip = kit.with_key(addon.t(verb .. ".tooltip"), "control")
  local function recall() return command.parties.recall({ party = party.id }) end
  return ui.row({
    gap = 4,
    button(party, verb, tooltip, rejection, function() return command.control[verb](who) end),
    button(party, "recall", addon.t("recall.tooltip"), select(2, check.parties.recall({ party = party.id })), recall),
  })
end

local function card(party)
  return ui.column({
    key = party.id,
    gap = 3,
    heading(party),
    state_line(party),
    is_unfolded(party) and {
      buttons(party),
      kit.map(party.members, function(member) return member_row(member, party) end),
    },
  })
end

return function()
  local parties = query.parties.list({ out = true }).items
  if #parties == 0 then return nil end
  local room = math.max(LEAST_HEIGHT, view.size().height - SPARED_HEIGHT)
  return ui.panel({ padding = 8, ui.scroll({ gap = 10, max_height = room, kit.map(parties, card) }) })
end
