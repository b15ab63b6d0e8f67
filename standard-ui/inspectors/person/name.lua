-- Renaming a person.
local check = require("steading.check")
local command = require("steading.command")
local query = require("steading.query")
local renaming = require("renaming")

local name = {}

---The view of the button, for those who can be renamed.
---@param props { person: integer }
function name.button(props)
  local person = check.people.rename({ person = props.person }) and query.people.get({ id = props.person })
  if not person then return nil end
  -- A full name is the given name, a space, and the family name.
  return renaming.button(person.id, { given = person.given_name, family = person.family_name })
end

---The view of the form.
---@param props { person: integer }
function name.form(props)
  local function order(names) return { person = props.person, given_name = names.given, family_name = names.family } end
  return renaming.form({
    id = props.person,
    fields = { "given", "family" },
    check = function(names) return check.people.rename(order(names)) end,
    apply = function(names) command.people.rename(order(names)) end,
  })
end

return name
