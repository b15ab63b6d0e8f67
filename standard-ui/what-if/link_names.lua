-- Finds the names in a comparison, which gives only plain words, by looking its events up in the open world.
-- An event that only the twin has stays plain, since whatever it names may not exist here.
local query = require("steading.query")

local function key_of(event) return event.tick .. " " .. event.text end

---Gives `parts` to each of a comparison's events that the open world has too.
---@param comparison table As `app.comparison` gives it.
---@param filter { notable: boolean?, limit: integer } The one that the comparison was asked for with.
return function(comparison, filter)
  local parts = {}
  for _, event in ipairs(query.history.list(filter).items) do
    parts[key_of(event)] = event.parts
  end
  for _, side in ipairs({ comparison.here, comparison.there }) do
    for _, event in ipairs(side.events) do
      event.parts = parts[key_of(event)]
    end
    if side.first then side.first.parts = parts[key_of(side.first)] end
  end
end
