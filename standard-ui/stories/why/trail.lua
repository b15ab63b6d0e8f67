-- The questions that the player has asked, each about a cause of the one before.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local state = addon.state("trail", { questions = {} })

local trail = {}

---The first is where they began, and the last is the one being answered. There are none while the window is shut.
---@return standard.kit.Question[]
function trail.questions() return state.questions end

---Opens the Why window at a question.
---@param question standard.kit.Question
function trail.begin(question)
  state.questions = { question }
  ui.raise_window("why")
end

---Goes one cause deeper.
---@param question standard.kit.Question
function trail.follow(question) table.insert(state.questions, question) end

---Goes back to an earlier question.
---@param depth integer Its place in the trail.
function trail.return_to(depth) state.questions = table.move(state.questions, 1, depth, 1, {}) end

---Shuts the Why window.
function trail.close() state.questions = {} end

---A button that opens the Why window.
---@param question standard.kit.Question
---@param label string Tells it from the others on screen.
---@return steading.Widget
function trail.button(question, label)
  local function ask() trail.begin(question) end
  return kit.icon_button({ icon = "search", label = label, tooltip = addon.t("why.tooltip"), on_click = ask })
end

---The view of a button that asks about an event.
---@param props { event: integer }
function trail.link(props)
  local event = query.history.get({ id = props.event })
  if not event then return nil end
  return trail.button({ event = props.event }, addon.t("why.open", { text = event.text }))
end

return trail
