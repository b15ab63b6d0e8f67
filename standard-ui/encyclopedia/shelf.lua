-- The loaded definitions. Each kind is read when it is first wanted, and kept, since content holds still in a world.
local kit = require("standard.kit")
local query = require("steading.query")

---A definition with its kind, which is all that a link to it needs.
---@class encyclopedia.Entry
---@field kind string
---@field definition table
---@field note? string Said after its name, such as an amount.

-- Kind -> { entries, by_id }.
local read = {}

local shelf = {}

local function volume(kind)
  if read[kind] then return read[kind] end
  local entries, by_id = {}, {}
  for index, definition in ipairs(kit.all(query.catalog.list, { kind = kind })) do
    entries[index] = { kind = kind, definition = definition }
    by_id[definition.id] = entries[index]
  end
  read[kind] = { entries = entries, by_id = by_id }
  return read[kind]
end

---Whether a kind can be had without asking the engine.
---@param kind string
---@return boolean
function shelf.has_read(kind) return read[kind] ~= nil end

---Every entry of a kind, in the order of its content. The list is shared, so do not change it.
---@param kind string
---@return encyclopedia.Entry[]
function shelf.all(kind) return volume(kind).entries end

---@param kind string Or "wares", where content takes either a good or a group.
---@param id? string
---@return encyclopedia.Entry?
function shelf.get(kind, id)
  if kind == "wares" then return shelf.get("goods", id) or shelf.get("groups", id) end
  return id and volume(kind).by_id[id]
end

---@param kind string
---@param fits fun(definition: table): any
---@return encyclopedia.Entry[]
function shelf.where(kind, fits)
  local entries, found = shelf.all(kind), {}
  for index = 1, #entries do
    if fits(entries[index].definition) then found[#found + 1] = entries[index] end
  end
  return found
end

---@param kind string
---@param ids? string[]
---@return encyclopedia.Entry[]
function shelf.named(kind, ids)
  return kit.map(ids or {}, function(id) return shelf.get(kind, id) end)
end

---The entries that are the keys of a table, by name, each with a note on its value.
---@param kind string
---@param values? table<string, any> By id.
---@param note fun(value: any): string?
---@return encyclopedia.Entry[]
function shelf.keyed(kind, values, note)
  local entries = {}
  for id, value in pairs(values or {}) do
    local entry = shelf.get(kind, id)
    if entry then table.insert(entries, { kind = entry.kind, definition = entry.definition, note = note(value) }) end
  end
  table.sort(entries, function(one, other) return one.definition.name < other.definition.name end)
  return entries
end

---Whether a list of ids, which content may leave out, has this one.
---@param ids? string[]
---@param id? string
---@return boolean
function shelf.lists(ids, id)
  for _, listed in ipairs(ids or {}) do
    if listed == id then return true end
  end
  return false
end

return shelf
