-- Each owner of state with its hash, and the audit of their invariants.
local addon = require("steading.addon")
local kit = require("standard.kit")
local snapshot = require("snapshot")
local ui = require("steading.ui")

local function owner_row(owner)
  return ui.row({
    key = owner.name,
    gap = 8,
    tooltip = table.concat(owner.stores, ", "),
    ui.text({ text = owner.name, style = "code", width = 150 }),
    ui.text({ text = owner.hash, style = "code", color = "muted", grow = 1, lines = 1 }),
    ui.text({ text = addon.t("owners.bytes", { bytes = owner.bytes }), style = "code" }),
  })
end

local function verdict(audit)
  if #audit.failures == 0 then
    return ui.text({ text = addon.t("audit.clean", { tick = audit.tick }), color = "good" })
  end
  return kit.map(audit.failures, function(failure) return ui.text({ text = failure, color = "bad" }) end)
end

local function owner_list(owners)
  if not owners then return kit.empty(addon.t("owners.none")) end
  return kit.section(addon.t("as_of", { tick = owners.tick }), kit.map(owners.list, owner_row))
end

local function button(name, on_click)
  return ui.button({ text = addon.t(name), tooltip = addon.t(name .. ".tooltip"), on_click = on_click })
end

return function()
  return {
    ui.row({ gap = 6, button("owners.read", snapshot.take_owners), button("audit", snapshot.take_audit) }),
    snapshot.audit and verdict(snapshot.audit),
    owner_list(snapshot.owners),
  }
end
