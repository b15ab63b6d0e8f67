-- A quest's page: what it is, what is to be done and by whom, and the story so far.
local addon = require("steading.addon")
local chosen = require("company.chosen")
local giving_up = require("journal.giving_up")
local kit = require("standard.kit")
local leads = require("journal.leads")
local picker = require("company.picker")
local status = require("journal.status")
local ui = require("steading.ui")

local function heading(quest)
  return ui.row({
    gap = 8,
    ui.icon({ name = quest.icon, size = 30, color = status.color(quest) }),
    ui.text({ text = quest.name, style = "title", grow = 1, lines = 2 }),
    ui.text({ text = status.words(quest), style = "label", color = status.color(quest) }),
    quest.state == "active" and giving_up.button(quest),
  })
end

local function goal(quest)
  local load, days = quest.bring, quest.days_until_neglected
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 3,
    ui.text({ text = quest.goal or addon.t("quest.waiting"), style = "strong" }),
    ui.row({
      gap = 12,
      wrap = true,
      status.time_left(quest) or days and kit.note("clock", addon.t("quest.lapses", { days = days })),
      load and kit.note(load.icon, addon.t("quest.bring", { goods = load.text }), nil, addon.t("quest.bring.tooltip")),
    }),
  })
end

local function sending(quest)
  local purpose = { quest = quest.id }
  local company = chosen.company(purpose, { quest.lead })
  return { picker(company, purpose), company and leads(quest, company) }
end

local function entry_row(entry, is_latest)
  return ui.row({
    key = entry.event,
    gap = 6,
    align = "start",
    ui.column({
      grow = 1,
      ui.text({ text = entry.when, style = "small" }),
      kit.linked_text(entry.parts, { style = "story", color = not is_latest and "muted" or nil }),
    }),
    kit.why_link(entry.event),
  })
end

local function newest_first(journal)
  local rows = {}
  for index = #journal, 1, -1 do
    table.insert(rows, entry_row(journal[index], index == #journal))
  end
  return rows
end

---@param quest steading.Quest
---@return steading.Children
return function(quest)
  return {
    heading(quest),
    giving_up.question(quest),
    ui.text({ text = quest.summary, style = "quote" }),
    quest.state == "active" and goal(quest),
    #quest.leads > 0 and sending(quest),
    kit.section(addon.t("quest.entries"), newest_first(quest.journal)),
  }
end
