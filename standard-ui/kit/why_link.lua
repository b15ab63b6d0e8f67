-- Asking why an event happened, from any package.
local ui = require("steading.ui")

---The button that follows an event back to its causes. Declare `standard.stories`, whose button it is. While that is
---switched off, it shows nothing.
---@param event integer The event's id.
---@return steading.Widget
---@usage local function event_row(event) return ui.row({ ui.text(event.text), kit.why_link(event.id) }) end
local function why_link(event) return ui.slot({ name = "stories.why_link", props = { event = event } }) end

return why_link
