-- The field in which Lua is typed, and the candidates that Tab has found.
local addon = require("steading.addon")
local complete = require("complete")
local evaluate = require("evaluate")
local history = require("history")
local input = require("steading.input")
local ui = require("steading.ui")

local MOST_CANDIDATES = 60

-- A new `number` gives the field a new key, which empties it whatever has been typed since the view last ran.
local state = addon.state("prompt", { number = 0, draft = "" })

---@type string[]?
local candidates

local prompt = {}

local function start_afresh()
  state.number, state.draft, candidates = state.number + 1, "", nil
end

local function run(source)
  if not source:find("%S") then return end
  history.add(source)
  start_afresh()
  evaluate(source)
end

local function press(key)
  if key == "tab" then
    state.draft, candidates = complete(state.draft)
  else
    state.draft, candidates = history.step(key == "up" and 1 or -1, state.draft), nil
  end
end

---@param close fun() Closes the console.
---@return steading.Widget
function prompt.field(close)
  -- No hotkey fires while the field has the keyboard, so the console's own key arrives as text.
  local function edit(text)
    state.draft, candidates = text, nil
    if text ~= "`" or input.keys("toggle")[1] ~= text then return end
    start_afresh()
    close()
  end

  return ui.input({
    key = state.number,
    label = addon.t("field"),
    placeholder = "query.clock.now()",
    tooltip = addon.t("field.tooltip"),
    style = "code",
    grow = 1,
    autofocus = true,
    value = state.draft,
    keys = { "up", "down", "tab" },
    on_key = press,
    on_change = edit,
    on_submit = run,
  })
end

---Nothing when Tab has found one name, since that is in the field.
---@return steading.Widget?
function prompt.candidates()
  if not candidates or #candidates == 1 then return nil end
  if #candidates == 0 then return ui.text({ text = addon.t("candidates.none"), style = "small" }) end
  local names = table.concat(candidates, "  ", 1, math.min(#candidates, MOST_CANDIDATES))
  local more = #candidates - MOST_CANDIDATES
  local text = more > 0 and addon.t("candidates.more", { names = names, count = more }) or names
  return ui.text({ text = text, style = "code", color = "cool" })
end

return prompt
