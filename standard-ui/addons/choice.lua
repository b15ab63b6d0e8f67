-- Which package the player has chosen, what they are being asked about it, and how their last request went.
local addon = require("steading.addon")

-- Switching one package can reload this one, so the choice is kept.
local state = addon.state("choice", {})

-- A question is not kept: what it showed may have changed with the reload.
local question
local outcome

local choice = {}

---@return string? id
function choice.id() return state.id end

---@return "enable"|"disable"|"uninstall"|nil
function choice.question() return question end

---@return { text: string, is_problem: boolean }?
function choice.outcome() return outcome end

---Drops the question and the outcome.
function choice.settle()
  question, outcome = nil, nil
end

---Chooses a package, perhaps with a question about it.
---@param id string
---@param asked? "enable"|"disable"|"uninstall"
function choice.select(id, asked)
  state.id, state.shows_lists, question, outcome = id, false, asked, nil
end

---@return boolean
function choice.shows_lists() return state.shows_lists == true end

---Shows the named lists in place of a package.
function choice.show_lists()
  state.shows_lists, question, outcome = true, nil, nil
end

---@param news string
function choice.tell(news) outcome = { text = news, is_problem = false } end

---Shows a problem, if there is one. It fits `on_done`.
---@param problem? string
function choice.warn(problem)
  if problem then outcome = { text = problem, is_problem = true } end
end

return choice
