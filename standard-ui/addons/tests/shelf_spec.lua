local shelf = require("shelf")

local function packages_from(requirements)
  local packages = { all = {}, by_id = {} }
  for id, required in pairs(requirements) do
    packages.by_id[id] = { id = id, enabled = false, dependencies = { { id = required, kind = "requires" } } }
    table.insert(packages.all, packages.by_id[id])
  end
  return packages
end

it("requirements that form a circle are each switched on once", function()
  local packages = packages_from({ hen = "egg", egg = "hen" })
  assert(#shelf.to_enable(packages.by_id.hen, packages) == 2)
end)

it("a requirement's own missing requirement is found", function()
  local packages = packages_from({ bread = "flour", flour = "mill" })
  local _, missing = shelf.requirements(packages.by_id.bread, packages)
  assert(missing[1] == "mill")
end)
