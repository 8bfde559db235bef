-- Compares two outlines of one file: which part of the new is which of the old, and whether it has changed.

local concat = table.concat
local spans = {}

---@param span Span
---@return string text without its comments and layout
function spans.text_of(span) return concat(span.outline.texts, " ", span.first, span.last) end

-- The shape is the text without the bodies of functions, which are swapped on their own.
---@param span Span
---@param hole? Span a part to leave out as well
---@return string
function spans.shape_of(span, hole)
  if span.shape and not hole then return span.shape end
  local texts, function_at, parts, at = span.outline.texts, span.outline.function_at, {}, span.first
  while at <= span.last do
    local skipped = function_at[at] or hole and at == hole.first and hole
    parts[#parts + 1] = skipped and "$" or texts[at]
    at = (skipped and skipped.last or at) + 1
  end
  local shape = concat(parts, " ")
  if not hole then span.shape = shape end
  return shape
end

-- Returns the name by which other code most likely knows a place or a key: "speed" for a.speed and for a["speed"].
---@param span Span
---@return string
function spans.last_name(span)
  local texts = span.outline.texts
  return (texts[texts[span.last] == "]" and span.last - 1 or span.last]:gsub("['\"]", ""))
end

---@param span Span
---@return table<string, Local> locals that the span uses, and that are declared outside it
function spans.free_locals(span)
  local local_at, found = span.outline.local_at, {}
  for at = span.first, span.last do
    local used = local_at[at]
    if used and (used.at < span.first or used.variable) then found[used.name] = used end
  end
  return found
end

-- Returns how many items the two lists have in common at their start, and then at their end.
---@generic T
---@param olds T[]
---@param news T[]
---@param key_of fun(item: T): string
---@return integer, integer
function spans.common_ends(olds, news, key_of)
  local shorter, head, tail = math.min(#olds, #news), 0, 0
  while head < shorter and key_of(olds[head + 1]) == key_of(news[head + 1]) do
    head = head + 1
  end
  while head + tail < shorter and key_of(olds[#olds - tail]) == key_of(news[#news - tail]) do
    tail = tail + 1
  end
  return head, tail
end

-- Pairs the items of two lists that have equal keys, trying each kind of key in turn. The common ends are paired first,
-- so that an edit to one of several equal items is not taken for an edit to another.
---@generic T
---@param olds T[]
---@param news T[]
---@param keys (fun(item: T): string)[] from the strictest to the loosest
---@return table<T, T> old_of by new item
---@return table<T, T> new_of by old item
function spans.align(olds, news, keys)
  local old_of, new_of = {}, {}
  local head, tail = spans.common_ends(olds, news, keys[1])
  for index = 1, #news do
    local old = index <= head and olds[index] or index > #news - tail and olds[index - #news + #olds]
    if old then old_of[news[index]], new_of[old] = old, news[index] end
  end
  for _, key_of in ipairs(keys) do
    local unpaired = {}
    for index = #olds - tail, head + 1, -1 do
      local key = not new_of[olds[index]] and key_of(olds[index])
      if key then
        unpaired[key] = unpaired[key] or {}
        table.insert(unpaired[key], olds[index])
      end
    end
    for index = head + 1, #news - tail do
      local equals = not old_of[news[index]] and unpaired[key_of(news[index])]
      local old = equals and table.remove(equals)
      if old then old_of[news[index]], new_of[old] = old, news[index] end
    end
  end
  return old_of, new_of
end

return spans
