-- Turns a count of days into the date that the top bar would show.
local query = require("steading.query")

---The date of a day, ready for a message such as "{season} {day}".
---@param day integer From 1, since the world began, as events and charts count it.
---@return { season: string, day: integer, year: integer }
---@usage return ui.text(kit.date_of(query.clock.now().day).season)
local function date_of(day)
  local seasons = query.catalog.list({ kind = "seasons" }).items
  local calendar = query.catalog.calendar({})
  local year_length = calendar.days_in_year
  local days_passed, index = (day - 1) % year_length, 1
  while days_passed >= seasons[index].days do
    days_passed = days_passed - seasons[index].days
    index = index + 1
  end
  return { season = seasons[index].name, day = days_passed + 1, year = (day - 1) // year_length + calendar.first_year }
end

return date_of
