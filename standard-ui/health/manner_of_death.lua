-- For someone who died before their time, what that leads back to.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

---@param props { person: integer }
return function(props)
  local death = query.deaths.list({ person = props.person, untimely = true }).items[1]
  local root = death and death.leads_back_to
  if not root then return nil end
  return kit.section(addon.t("death", { root = root.name }), {
    ui.row({
      gap = 4,
      ui.text({ text = root.text or addon.t("death.forgotten"), style = "story", grow = 1 }),
      death.event and kit.why_link(death.event),
    }),
  })
end
