-- Who is too young to work.
local query = require("steading.query")

---Whether someone is a baby or a child. Content names the stages of life, so this goes by their standing.
---@param person { stage: string } A snapshot will do.
---@return boolean
---@usage return ui.text(kit.is_child(query.people.list({}).items[1]) and "At play" or "At work")
local function is_child(person)
  local stage = query.catalog.get({ kind = "life_stages", id = person.stage })
  return stage ~= nil and (stage.standing == "infant" or stage.standing == "child")
end

return is_child
