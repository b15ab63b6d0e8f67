-- What has been said. It opens at what has been said since the villager last spoke.
local addon = require("steading.addon")
local esteem = require("esteem")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- In pixels.
local GAP, FACE, SHORTEST = 8, 28, 63

local function first_of_latest(talk)
  for index = #talk.lines, 1, -1 do
    if talk.lines[index].by == talk.speaker then return index end
  end
  return 1
end

local function roll_result(roll)
  local color = roll.passed and "good" or "bad"
  local sum =
    { die = roll.die, bonus = esteem.signed(roll.bonus), total = roll.die + roll.bonus, against = roll.against }
  return ui.panel({
    style = "inset",
    padding_x = 8,
    padding_y = 3,
    tooltip = roll.check .. "\n" .. roll.text,
    ui.row({
      gap = 6,
      ui.icon({ name = "dice", size = 20, color = color }),
      ui.text({ text = addon.t(roll.passed and "roll.passed" or "roll.failed"), style = "strong", color = color }),
      ui.text({ text = addon.t("roll", sum), style = "small", grow = 1, align = "end" }),
    }),
  })
end

local function narration(line)
  return ui.column({
    padding_x = FACE + GAP,
    padding_y = 2,
    gap = 4,
    kit.linked_text(line.parts, { style = "quote", color = "muted" }),
    line.roll and roll_result(line.roll),
  })
end

local function speech(line, talk)
  return ui.row({
    gap = GAP,
    align = "start",
    ui.portrait({ person = line.by, size = FACE }),
    ui.column({
      grow = 1,
      gap = 1,
      ui.row({
        gap = 8,
        ui.text({ text = line.name, style = "label", color = line.by == talk.speaker and "cool" or "accent" }),
        line.blunder
          and kit.note("alert", addon.t("blunder"), "bad", addon.t("blunder.tooltip", { name = line.name })),
      }),
      kit.linked_text(line.parts, { style = "story" }),
      line.roll and roll_result(line.roll),
    }),
  })
end

---@param talk steading.Conversation
---@return steading.Widget
return function(talk)
  local first = first_of_latest(talk)
  local lines = kit.map(talk.lines, function(line) return line.by and speech(line, talk) or narration(line) end)
  return ui.column({
    -- Starting from no height, it gets only what the options leave.
    height = 0,
    min_height = SHORTEST,
    grow = 1,
    live = true,
    ui.scroll({
      key = talk.id,
      label = addon.t("transcript"),
      gap = GAP,
      scroll_to = first,
      table.move(lines, 1, first - 1, 1, {}),
      -- As one row, so that all of it is brought into view.
      ui.column({ key = "latest", gap = GAP, table.move(lines, first, #lines, 1, {}) }),
    }),
  })
end
