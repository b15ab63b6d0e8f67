-- One trouble: where it stands, why it came, how it was answered and what it has cost.
local addon = require("steading.addon")
local kit = require("standard.kit")
local phases = require("trouble_phases")
local ui = require("steading.ui")

-- From the greatest down. Each holds from its `from`.
local SEVERITIES = { { from = 1.5, word = "dire" }, { from = 1.1, word = "hard" }, { from = 0.7, word = "usual" } }

local function severity_of(trouble)
  for _, severity in ipairs(SEVERITIES) do
    if trouble.severity >= severity.from then return addon.t("severity." .. severity.word) end
  end
  return addon.t("severity.mild")
end

local function heading(trouble)
  return ui.row({
    gap = 6,
    ui.icon({ name = trouble.icon, size = 22, color = phases.color(trouble) }),
    ui.text({ text = trouble.name, style = "heading", grow = 1 }),
    ui.text({
      text = severity_of(trouble),
      style = "small",
      tooltip = addon.t("severity", { severity = trouble.severity }),
    }),
    kit.why_link(trouble.events[#trouble.events]),
  })
end

local function present(trouble)
  return {
    phases.track(trouble),
    ui.text({ text = trouble.text, style = "story" }),
    kit.fact("idea", addon.t("advice"), ui.text({ text = trouble.advice, grow = 1 })),
    kit.fact(
      "clock",
      addon.t("phase_ends.meaning"),
      ui.text({ text = addon.t("phase_ends", { when = trouble.phase_ends }), grow = 1 })
    ),
  }
end

local function causes(trouble)
  local lines = kit.map(trouble.causes, function(cause) return ui.text({ key = cause.id, text = cause.text }) end)
  return #lines > 0 and kit.section(addon.t("causes"), lines)
end

local function answers(trouble)
  local function line(answer)
    return ui.text({ key = answer.event, text = addon.t("answer." .. answer.chosen_by_id, { label = answer.label }) })
  end
  local lines = kit.map(trouble.answers, line)
  if #trouble.open_choices > 0 then lines[#lines + 1] = ui.text({ text = addon.t("waits"), color = "accent" }) end
  return #lines > 0 and kit.section(addon.t("answers"), lines)
end

local function toll(trouble)
  local lines = {}
  if #trouble.dead > 0 then
    lines[1] = kit.fact("grave", addon.t("dead"), kit.links(kit.map(trouble.dead, function(dead) return dead.id end)))
  end
  for _, loss in ipairs({ "animals_lost", "buildings_lost" }) do
    if trouble[loss] > 0 then
      lines[#lines + 1] = ui.text({ key = loss, text = addon.t(loss, { count = trouble[loss] }) })
    end
  end
  if #lines == 0 and trouble.ended_at then lines[1] = ui.text(addon.t("no_toll")) end
  return #lines > 0 and kit.section(addon.t("toll"), lines)
end

---@param trouble steading.Trouble
---@return steading.Widget
return function(trouble)
  return ui.column({
    key = trouble.id,
    gap = 6,
    heading(trouble),
    trouble.ended_at and ui.text({ text = trouble.began, style = "small" }) or present(trouble),
    causes(trouble),
    answers(trouble),
    toll(trouble),
    ui.slot({ name = "troubles.details", props = { trouble = trouble.id } }),
  })
end
