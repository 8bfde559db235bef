-- Makes variants of the files in videos/, page by page. tests/media/make_videos.sh says what those files show.
local bit = require("bit")
local files = {}

-- Returns the Ogg pages of one of the files.
function files.pages(name)
  local bytes, pages, at = love.filesystem.read("videos/" .. name .. ".ogv"), {}, 1
  while at <= #bytes do
    local size = 27 + bytes:byte(at + 26)
    for segment = 1, bytes:byte(at + 26) do size = size + bytes:byte(at + 26 + segment) end
    pages[#pages + 1], at = bytes:sub(at, at + size - 1), at + size
  end
  return pages
end

local function overwrite(text, offset, bytes) return text:sub(1, offset) .. bytes .. text:sub(offset + #bytes + 1) end

-- Returns a page with other bytes at an offset, and with the checksum to match.
function files.patched(page, offset, bytes)
  page = overwrite(overwrite(page, offset, bytes), 22, "\0\0\0\0")
  local sum = 0
  for at = 1, #page do
    sum = bit.bxor(sum, bit.lshift(page:byte(at), 24))
    for _ = 1, 8 do sum = bit.bxor(bit.lshift(sum, 1), sum < 0 and 0x04C11DB7 or 0) end
  end
  return overwrite(page, 22, love.data.pack("string", "<i4", sum))
end

local written = 0

-- Writes a file into the save folder, and returns its name.
function files.saved(bytes)
  written = written + 1
  local name = ("made-%d.ogv"):format(written)
  assert(love.filesystem.write(name, type(bytes) == "table" and table.concat(bytes) or bytes))
  return name
end

-- Returns the name of a copy of a file, with other values in its first header from this offset on.
function files.with_header(name, offset, format, ...)
  local pages = files.pages(name)
  pages[1] = files.patched(pages[1], 28 + offset, love.data.pack("string", format, ...))
  return files.saved(pages)
end

-- Theora counts a picture's offset from the bottom left of the frame.
function files.cropped(name, left, bottom, width, height)
  return files.with_header(name, 14, ">I3I3BB", width, height, left, bottom)
end

return files
