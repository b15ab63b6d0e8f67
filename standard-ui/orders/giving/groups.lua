-- Control groups: people who are kept under a number key, and selected by it.
local addon = require("steading.addon")
local company = require("giving.company")
local feedback = require("giving.feedback")
local input = require("steading.input")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- The lower digits are speeds.
local DIGITS = { "6", "7", "8", "9", "0" }

-- Digit -> the ids of its people, some of whom may have died since.
local kept = addon.state("groups", {}, "save")

local groups = {}

local function members_of(digit) return company.own(kept[digit] or {}) end

local function store(digit)
  local people = company.own(view.selection())
  if #people == 0 and not kept[digit] then return feedback.refuse(addon.t("nobody")) end
  kept[digit] = #people > 0 and people or nil
  feedback.confirm(addon.t("group.stored", { digit = digit, count = #people }))
end

local function recall(digit)
  local people = members_of(digit)
  if #people == 0 then
    return feedback.refuse(kit.with_key(addon.t("group.empty", { digit = digit }), "store_" .. digit))
  end
  local is_selected = table.concat(people, " ") == table.concat(view.selection(), " ")
  if is_selected then view.look_at(query.things.get({ id = people[1] }) or {}) end
  view.select(people)
end

for _, digit in ipairs(DIGITS) do
  input.action({
    id = "recall_" .. digit,
    title = addon.t("group.recall", { digit = digit }),
    keys = { digit },
    -- A conversation's sixth answer shares a key with the first group.
    passes_on = true,
    on_press = function() recall(digit) end,
  })
  input.action({
    id = "store_" .. digit,
    title = addon.t("group.store", { digit = digit }),
    keys = { "ctrl+" .. digit },
    on_press = function() store(digit) end,
  })
end

local function recall_button(digit)
  local count = #members_of(digit)
  return count > 0
    and ui.button({
      key = digit,
      text = digit,
      label = addon.t("group.recall", { digit = digit }),
      tooltip = kit.with_key(addon.t("group.recall.tooltip", { count = count }), "recall_" .. digit),
      padding_x = 7,
      padding_y = 1,
      on_click = function() recall(digit) end,
    })
end

local function store_button(digit)
  local label = addon.t("group.store", { digit = digit })
  return kit.icon_button({
    icon = "pin",
    label = label,
    tooltip = kit.with_key(label, "store_" .. digit),
    on_click = function() store(digit) end,
  })
end

---A button for each group, and one that keeps the selection under the first free digit.
---@return steading.Widget
function groups.buttons()
  local free = kit.map(DIGITS, function(digit) return #members_of(digit) == 0 and digit end)[1]
  return ui.row({ gap = 3, kit.map(DIGITS, recall_button), free and #view.selection() > 1 and store_button(free) })
end

return groups
