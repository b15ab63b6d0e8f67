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

return function()
  local owners = snapshot.owners
  return {
    ui.row({
      gap = 6,
      ui.button({ text = addon.t("owners.read"), tooltip = addon.t("owners.tooltip"), on_click = snapshot.take_owners }),
      ui.button({ text = addon.t("audit"), tooltip = addon.t("audit.tooltip"), on_click = snapshot.take_audit }),
    }),
    snapshot.audit and verdict(snapshot.audit),
    owners and kit.section(addon.t("as_of", { tick = owners.tick }), kit.map(owners.list, owner_row))
      or kit.empty(addon.t("owners.none")),
  }
end
