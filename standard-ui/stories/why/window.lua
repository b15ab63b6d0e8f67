-- The Why window: the chain that the player has followed so far, and the causes of its last link.
local addon = require("steading.addon")
local answer = require("why.answers")
local bookmark = require("truth.bookmark")
local kit = require("standard.kit")
local query = require("steading.query")
local trail = require("why.trail")
local ui = require("steading.ui")

local WIDTH, TALLEST_CHAIN = 460, 340

local function link_row(link, trailing)
  local note = kit.package_note(link, addon.t)
  return ui.row({
    gap = 8,
    link.kind and kit.event_mark(link) or ui.icon({ name = "idea", size = 16, color = "muted" }),
    ui.column({
      grow = 1,
      link.caption and ui.text({ text = link.caption, style = "small" }),
      kit.linked_text(link.parts, { style = "story" }),
      note and ui.text({ text = note, style = "small" }),
    }),
    trailing,
  })
end

local function because() return ui.text({ text = addon.t("why.because"), style = "label" }) end

local function earlier_row(link, depth)
  local back = kit.icon_button({
    icon = "up",
    label = addon.t("why.back", { text = link.text }),
    tooltip = addon.t("why.back.tooltip"),
    on_click = function() trail.return_to(depth) end,
  })
  return { link_row(link, back), because() }
end

local function cause_row(link)
  local deeper = link.event
    and ui.button({
      text = addon.t("why.deeper"),
      label = addon.t("why.deeper.label", { text = link.text }),
      tooltip = addon.t("why.tooltip"),
      padding_y = 2,
      on_click = function() trail.follow({ event = link.event, text = link.text }) end,
    })
  return link_row(link, deeper)
end

-- For an untimely death, the whole way back at once, and the first step on it.
local function way_back(event)
  local told = event and query.history.get({ id = event })
  local death = told and told.is_untimely and query.deaths.list({ person = told.people[1] }).items[1]
  local root = death and death.leads_back_to
  if not root then return nil end
  local steps = kit.map(root.chain, function(id, rank) return rank > 1 and cause_row((answer({ event = id }))) end)
  return kit.section(addon.t("why.leads_back", { root = root.name }), steps), root.chain[2]
end

local function beliefs_button(event)
  local story = query.beliefs.get({ event = event })
  local is_known = story ~= nil and #story.versions > 0
  return ui.button({
    icon = "talk",
    text = addon.t("why.beliefs"),
    tooltip = addon.t(is_known and "why.beliefs.tooltip" or "why.beliefs.disabled"),
    disabled = not is_known,
    on_click = function()
      trail.close()
      bookmark.open({ event = event })
    end,
  })
end

return function()
  local questions = trail.questions()
  local question = questions[#questions]
  if not question then return nil end
  local asked, causes = answer(question)
  local chain, first_step = way_back(question.event)
  local others = kit.map(causes, function(cause) return (not chain or cause.event ~= first_step) and cause end)
  return ui.window({
    title = addon.t("why"),
    width = WIDTH,
    on_close = trail.close,
    ui.scroll({
      gap = 6,
      max_height = TALLEST_CHAIN,
      kit.map(
        questions,
        function(earlier, depth) return depth < #questions and earlier_row(answer(earlier), depth) end
      ),
      ui.panel({ style = "inset", padding = 8, link_row(asked) }),
      chain or false,
      #others > 0 and { because(), kit.map(others, cause_row) },
      #causes == 0 and kit.empty(addon.t("why.beginning")),
    }),
    question.event and ui.row({ justify = "end", beliefs_button(question.event) }),
  })
end
