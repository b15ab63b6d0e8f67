-- What has been said. A scroll opens at its top, so lines that would push the newest out of sight are folded away.
local addon = require("steading.addon")
local esteem = require("esteem")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- In pixels.
local ROW_HEIGHT, NAME_HEIGHT, ROLL_HEIGHT = 21, 20, 44
local GAP, FACE = 8, 28

-- The moment at which the player asked for the earlier lines. They fold away again with the next answer.
local unfolded_at

local function moment_of(talk) return ("%d %d"):format(talk.id, talk.turn) end

local function height_of(line, width)
  local room = math.max(0, width - (line.by and 1 or 2) * (FACE + GAP))
  local words = ui.measure(line.text, { style = line.by and "story" or "quote", width = room })
  return words.height + (line.by and NAME_HEIGHT or GAP) + (line.roll and ROLL_HEIGHT or 0) + GAP
end

-- All that has been said since the villager last spoke shows in any case, and as much before it as there is room for.
local function first_shown(talk, room)
  local left, is_latest = room.height, true
  for index = #talk.lines, 1, -1 do
    local line = talk.lines[index]
    left = left - height_of(line, room.width)
    if left < 0 and not is_latest then return index + 1 end
    is_latest = is_latest and line.by ~= talk.speaker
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

local function fold_button(talk, count, is_unfolded)
  return ui.button({
    style = "quiet",
    icon = is_unfolded and "down" or "up",
    text = addon.t(is_unfolded and "transcript.fold" or "transcript.unfold", { count = count }),
    tooltip = addon.t(is_unfolded and "transcript.fold.tooltip" or "transcript.unfold.tooltip"),
    padding_y = 0,
    on_click = function() unfolded_at = not is_unfolded and moment_of(talk) or nil end,
  })
end

---@param talk steading.Conversation
---@param room { width: number, height: number } About how much it has, in pixels.
---@return steading.Widget
return function(talk, room)
  local first, is_unfolded = first_shown(talk, room), unfolded_at == moment_of(talk)
  local lines = kit.map(talk.lines, function(line, index)
    if index < first and not is_unfolded then return nil end
    return line.by and speech(line, talk) or narration(line)
  end)
  return ui.column({
    -- Starting from no height, it gets only what the options leave.
    height = 0,
    min_height = 3 * ROW_HEIGHT,
    grow = 1,
    gap = 2,
    live = true,
    first > 1 and fold_button(talk, first - 1, is_unfolded),
    ui.scroll({
      key = ("%s %s"):format(moment_of(talk), is_unfolded),
      label = addon.t("transcript"),
      gap = GAP,
      lines,
    }),
  })
end
