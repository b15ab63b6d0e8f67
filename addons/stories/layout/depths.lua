-- Gives each node a depth, such that every edge goes down except those that close a loop.
-- The engine's `depth` is the fewest edges from the start, which leaves edges running along a row.

-- The reverse of the order in which a depth-first walk leaves the nodes.
local function in_story_order(nodes, pause)
  local unseen, ordered = {}, {}
  for _, node in ipairs(nodes) do
    unseen[node.id] = node
  end
  local place = #nodes
  for _, start in ipairs(nodes) do
    local path = { unseen[start.id] and { node = start, taken = 0 } }
    unseen[start.id] = nil
    while #path > 0 do
      pause()
      local stop = path[#path]
      stop.taken = stop.taken + 1
      local edge = stop.node.edges[stop.taken]
      if not edge then
        ordered[place] = table.remove(path).node
        place = place - 1
      elseif unseen[edge.to] then
        path[#path + 1] = { node = unseen[edge.to], taken = 0 }
        unseen[edge.to] = nil
      end
    end
  end
  return ordered
end

---@param nodes steading.StoryGraph.nodes[]
---@param pause fun() Called between pieces of work.
---@return table<string, integer> depths By id, from 0.
return function(nodes, pause)
  local depths, is_settled = {}, {}
  for _, node in ipairs(in_story_order(nodes, pause)) do
    depths[node.id] = depths[node.id] or 0
    is_settled[node.id] = true
    for _, edge in ipairs(node.edges) do
      if not is_settled[edge.to] then depths[edge.to] = math.max(depths[edge.to] or 0, depths[node.id] + 1) end
    end
  end
  return depths
end
