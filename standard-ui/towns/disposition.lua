-- How someone is disposed toward a villager: a badge, with every reason in its tooltip.
local addon = require("steading.addon")
local esteem = require("esteem")
local query = require("steading.query")
local ui = require("steading.ui")

local GAUGE_WIDTH = 56

local disposition = {}

---The band and the score, then each reason with its points and the deeds behind it.
---@param regard steading.Disposition
---@return string
function disposition.tooltip(regard)
  local toward = query.people.get({ id = regard.toward })
  local verdict = addon.t("disposition", { esteem = esteem.words(regard), name = toward and toward.given_name or "" })
  local lines = {}
  for _, reason in ipairs(regard.reasons) do
    table.insert(lines, addon.t("disposition.reason", { points = esteem.signed(reason.points), text = reason.text }))
    for _, deed in ipairs(reason.deeds) do
      table.insert(lines, addon.t("disposition.deed", { text = deed.text }))
    end
  end
  if #regard.reasons == 0 then table.insert(lines, addon.t("disposition.no_reason")) end
  local outlook = regard.outlook ~= ""
      and addon.t("disposition.outlook", { name = regard.outlook, text = regard.outlook_description })
    or nil
  return table.concat({ verdict, table.concat(lines, "\n"), outlook }, "\n\n")
end

---The gauge and the band. Pointing at it gives the reasons.
---@param regard steading.Disposition
---@return steading.Widget
function disposition.badge(regard)
  return ui.row({
    gap = 6,
    tooltip = disposition.tooltip(regard),
    esteem.gauge(regard, GAUGE_WIDTH),
    ui.text({ text = regard.band_name, style = "strong", color = esteem.color(regard), lines = 1 }),
  })
end

return disposition
