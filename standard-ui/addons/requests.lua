-- What the player can have done to a package, and when they must be asked first.
local addon = require("steading.addon")
local app = require("steading.app")
local choice = require("choice")
local parts = require("parts")
local shelf = require("shelf")
local ui = require("steading.ui")

local requests = {}

---Switches on a package and whatever it requires. That grants their permissions.
---@param package table
---@param packages addons.Packages
function requests.enable(package, packages)
  choice.select(package.id)
  -- All are asked for at once, since any of them might reload this package, which would then hear no answer.
  for _, each in ipairs(shelf.to_enable(package, packages)) do
    app.enable({ id = each.id, enabled = true, on_done = choice.warn })
  end
end

---@param package table
function requests.disable(package)
  choice.select(package.id)
  app.enable({ id = package.id, enabled = false, on_done = choice.warn })
end

---@param package table
function requests.uninstall(package)
  choice.select(package.id)
  local function on_done(problem)
    if problem then return choice.warn(problem) end
    choice.tell(addon.t("uninstall.done", { name = package.name }))
  end
  app.uninstall({ id = package.id, on_done = on_done })
end

---Why a package cannot be switched the other way, if it cannot.
---@param package table
---@param packages addons.Packages
---@return string?
function requests.switch_obstacle(package, packages)
  if not package.enabled then
    local _, missing = shelf.requirements(package, packages)
    return missing[1] and addon.t("enable.missing", { name = missing[1] })
  end
  if package.id == addon.id or shelf.requires(packages.by_id[addon.id], package, packages) then
    return addon.t("disable.needed")
  end
end

---Switches a package the other way. It asks first if that grants a permission or touches anything else.
---@param package table
---@param packages addons.Packages
function requests.switch(package, packages)
  if package.enabled then
    local is_simple = package.origin ~= "standard" and #shelf.dependents(package, packages) == 0
    if is_simple then return requests.disable(package) end
    choice.select(package.id, "disable")
  else
    local is_simple = #package.permissions == 0 and #shelf.to_enable(package, packages) == 1
    if is_simple then return requests.enable(package, packages) end
    choice.select(package.id, "enable")
  end
end

---How the last request went, where a screen reader will speak it.
---@return steading.Widget
function requests.outcome()
  local outcome = choice.outcome()
  local mark = outcome and (outcome.is_problem and parts.BAD or parts.GOOD)
  return ui.column({ key = "outcome", live = true, outcome and mark and parts.marked(mark, outcome.text) })
end

return requests
