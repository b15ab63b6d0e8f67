-- Builds a module's table from its functions, each with the path of names that leads to it.
local members, package_id = ...

local module = { id = package_id, log = package_id and print }
for _, member in ipairs(members) do
  local holder = module
  for index = 1, #member.path - 1 do
    local name = member.path[index]
    holder[name] = holder[name] or {}
    holder = holder[name]
  end
  holder[member.path[#member.path]] = member.value
end
return module
