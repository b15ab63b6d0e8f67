-- The measures of a graph, in pixels.
local sizes = { BOX_HEIGHT = 28, BOX_PADDING = 12, LINE_HEIGHT = 15, GAP = 14, ROW_GAP = 24, MARGIN = 10 }

-- The width that the window has for a graph, at its usual size.
sizes.ROOM = 650

-- Graphs are lettered in the code style, whose letters are all this wide.
local LETTER_WIDTH = 7.8

---@param text string
---@return number
function sizes.width_of(text) return utf8.len(text) * LETTER_WIDTH end

return sizes
