-- Asking why an event happened, from any package.
local ui = require("steading.ui")

---The button that follows an event back to its causes. Declare `standard.stories`, whose button it is. While that is
---switched off, it shows nothing.
---@param event integer The event's id.
---@return steading.Widget
---@usage return kit.why_link(query.history.list({}).items[1].id)
local function why_link(event) return ui.slot({ name = "stories.why_link", props = { event = event } }) end

return why_link
