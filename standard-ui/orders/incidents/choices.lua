-- What can be done about an open incident, and by whom.
local addon = require("steading.addon")
local check = require("steading.check")
local command = require("steading.command")
local company = require("giving.company")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- How many residents are offered besides those involved or selected.
local MOST_OTHERS = 40

local function button(answer, words, on_answered)
  local _, rejection = check.incidents.answer(answer)
  local refusal = words.refusal or rejection and rejection.message
  return ui.button({
    text = words.text,
    tooltip = refusal or words.tooltip,
    disabled = refusal ~= nil,
    style = answer.choice and "primary" or "normal",
    on_click = function()
      if command.incidents.answer(answer) then on_answered() end
    end,
  })
end

-- Those involved come first, and then whoever is selected, so that anyone in a large town can be chosen.
local function candidates(incident)
  local residents = query.people.list({ sort = "name", limit = MOST_OTHERS }).items
  local others = kit.map(residents, function(person) return not kit.is_child(person) and person.id end)
  local options, is_listed = {}, {}
  for _, id in ipairs(incident.barred) do
    is_listed[id] = id ~= incident.actor
  end
  local lists = { incident.people, company.own(view.selection()), others, { incident.actor } }
  for _, ids in ipairs(incident.personal and { { incident.actor } } or lists) do
    for _, id in ipairs(ids) do
      local person = not is_listed[id] and query.things.get({ id = id })
      if person then options[#options + 1] = { id = id, name = person.name } end
      is_listed[id] = true
    end
  end
  return options
end

local function actor_choice(incident, choose)
  local purpose = { incident = incident.id }
  return {
    ui.row({
      gap = 8,
      ui.portrait({ person = incident.actor, size = 32 }),
      kit.person_picker({
        label = addon.t("incident.actor"),
        tooltip = addon.t("incident.actor.tooltip"),
        value = incident.actor,
        people = candidates(incident),
        purpose = purpose,
        on_change = choose,
      }),
    }),
    kit.breaks_off({ incident.actor }, purpose),
  }
end

local function choice_row(incident, choice, on_answered)
  local odds = choice.check and addon.t("incident.odds", { check = choice.check, chance = choice.chance })
    or addon.t("incident.certain")
  local answer = { incident = incident.id, answer = "step_in", choice = choice.id, person = incident.actor }
  return ui.row({
    key = choice.id,
    gap = 8,
    button(answer, { text = choice.label, tooltip = odds, refusal = choice.refusal }, on_answered),
    ui.column({
      grow = 1,
      ui.text({ text = choice.refusal or odds, style = "small", color = choice.refusal and "bad" }),
      not choice.refusal and kit.peril(choice.peril, true),
    }),
  })
end

local function stand_back(incident, answer, on_answered)
  local words = { text = addon.t("incident." .. answer), tooltip = addon.t("incident." .. answer .. ".tooltip") }
  return button({ incident = incident.id, answer = answer }, words, on_answered)
end

local function peril_of_standing_back(answer, peril)
  local told = kit.peril(peril, true)
  local name = ui.text({ text = addon.t("incident." .. answer), style = "small" })
  return told and ui.row({ key = answer, gap = 8, name, ui.column({ grow = 1, told }) }) or false
end

---@param incident steading.Incident As it would be for whoever has been chosen.
---@param choose fun(person: integer) Chooses someone else to step in.
---@param on_answered fun() Runs once an answer has been accepted.
---@return steading.Children
return function(incident, choose, on_answered)
  return {
    kit.section(addon.t("incident.actor"), {
      actor_choice(incident, choose),
      incident.caution and ui.text({ text = incident.caution, style = "small", color = "warning" }),
      kit.map(incident.choices, function(choice) return choice_row(incident, choice, on_answered) end),
    }),
    peril_of_standing_back("ignore", incident.peril_ignored),
    peril_of_standing_back("leave", incident.peril_left),
    ui.row({
      gap = 6,
      justify = "end",
      stand_back(incident, "ignore", on_answered),
      stand_back(incident, "leave", on_answered),
    }),
  }
end
