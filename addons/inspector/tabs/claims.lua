-- Every claim on a job, in the whole world.
local addon = require("steading.addon")
local dev = require("steading.dev")
local fields = require("dev.kit.fields")
local kit = require("standard.kit")
local ui = require("steading.ui")

local function claim_row(claim)
  return ui.row({
    key = claim.person,
    gap = 8,
    ui.row({ width = 150, kit.link(claim.person, { lines = 1 }) }),
    ui.text({ text = fields.inline(claim), style = "code", grow = 1 }),
  })
end

return function()
  local page = kit.page({ name = "claims", list = dev.claims, size = 10 })
  if page.total == 0 then return kit.empty(addon.t("claims.none")) end
  local words = { previous = addon.t("claims.previous"), next = addon.t("claims.next"), no_more = addon.t("no_more") }
  return { kit.pager(page, words), kit.map(page.items, claim_row) }
end
