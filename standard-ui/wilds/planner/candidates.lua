-- Who could go, and what speaks for or against each of them.
local addon = require("steading.addon")
local draft = require("planner.draft")
local kit = require("standard.kit")
local pieces = require("pieces")
local ui = require("steading.ui")

local PORTRAIT_SIZE = 34

local function figure(candidate, id)
  local explanation
  for _, line in ipairs(candidate.manner) do
    if line.id == id then explanation = line.text end
  end
  local text = addon.t("candidate." .. id, { percent = pieces.hundredths(candidate[id]) })
  return ui.text({ key = id, text = text, style = "small", tooltip = explanation, lines = 1 })
end

local function past(line, color)
  return ui.row({
    gap = 4,
    kit.linked_text(line.parts, { style = "small", color = color, grow = 1 }),
    pieces.why(line.event),
  })
end

local function tick_box(candidate, is_going)
  local is_barred = not candidate.able and not is_going
  local label = addon.t("candidate.take", { name = candidate.name })
  return ui.checkbox({
    label = label,
    text = "",
    value = is_going,
    disabled = is_barred,
    tooltip = is_barred and candidate.unfit or label,
    on_change = function(value) draft.set_going(candidate.id, value) end,
  })
end

local function candidate_row(candidate)
  local trade = { profession = candidate.profession, weapon = candidate.weapon or addon.t("candidate.unarmed") }
  return ui.panel({
    key = candidate.id,
    style = "inset",
    padding = 4,
    gap = 2,
    ui.row({
      gap = 6,
      tick_box(candidate, draft.is_going(candidate.id)),
      ui.portrait({ person = candidate.id, size = PORTRAIT_SIZE }),
      ui.column({
        grow = 1,
        ui.row({
          gap = 6,
          kit.linked_text({ { text = candidate.name, id = candidate.id } }, { style = "strong", lines = 1 }),
          ui.text({ text = addon.t("candidate.trade", trade), style = "small", grow = 1, lines = 1, align = "end" }),
        }),
        ui.row({ gap = 10, figure(candidate, "nerve"), figure(candidate, "aim"), figure(candidate, "pace") }),
      }),
    }),
    candidate.unfit
      and ui.text({ text = candidate.unfit, style = "small", color = candidate.able and "warning" or "bad" }),
    candidate.conduct and past(candidate.conduct, candidate.conduct.held and "good" or "bad"),
    candidate.dread and past(candidate.dread, "warning"),
  })
end

return function()
  local page = draft.page()
  if page.total == 0 then return kit.empty(addon.t("candidates.none")) end
  local words = {
    previous = addon.t("candidates.previous"),
    next = addon.t("candidates.next"),
    no_more = addon.t("candidates.no_more"),
  }
  return {
    ui.scroll({ key = page.number, grow = 1, gap = 4, kit.map(page.items, candidate_row) }),
    kit.pager(page, words),
  }
end
