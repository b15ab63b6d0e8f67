-- Turns a count of days into the date that the top bar would show.
local query = require("steading.query")

local function days_in(seasons)
  local days = 0
  for _, season in ipairs(seasons) do
    days = days + season.days
  end
  return days
end

---The date of a day, ready for a message such as "{season} {day}".
---@param day integer From 1, since the world began, as events and charts count it.
---@return { season: string, day: integer, year: integer }
---@usage return ui.text(kit.date_of(query.clock.now().day).season)
local function date_of(day)
  local seasons = query.catalog.list({ kind = "seasons" }).items
  local year_length = days_in(seasons)
  local days_passed, index = (day - 1) % year_length, 1
  while days_passed >= seasons[index].days do
    days_passed = days_passed - seasons[index].days
    index = index + 1
  end
  return { season = seasons[index].name, day = days_passed + 1, year = (day - 1) // year_length + 1 }
end

return date_of
