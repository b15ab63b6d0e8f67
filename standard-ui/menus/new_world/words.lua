-- How a founder is summed up.
local addon = require("steading.addon")

local words = {}

---The one with this id, in a list of `app.founder_choices`.
---@param choices { id: string }[]
---@param id string
---@return table
function words.choice(choices, id)
  for _, choice in ipairs(choices) do
    if choice.id == id then return choice end
  end
  error("there is no choice " .. id)
end

---Their age and what they do.
---@param founder table
---@param choices table As `app.founder_choices` gives them.
---@return string
function words.summary(founder, choices)
  local profession = words.choice(choices.professions, founder.profession).name
  local key = founder.age < choices.ages.grown and "founder.summary.child" or "founder.summary"
  return addon.t(key, { age = founder.age, profession = profession })
end

---@param founder table
---@param choices table As `app.founder_choices` gives them.
---@return string
function words.traits(founder, choices)
  local names = {}
  for position, id in ipairs(founder.traits) do
    names[position] = words.choice(choices.traits, id).name
  end
  return table.concat(names, " · ")
end

return words
