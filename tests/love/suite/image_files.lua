-- Small picture files, made byte by byte.
local files = {}

local function pack(...) return love.data.pack("string", ...) end

-- `format` is the four letters of the short header, or the number of the long one.
function files.dds(format, width, height, levels, blocks)
  local is_long = type(format) == "number"
  local header = pack("<c4I4I4I4I4I4I4I4", "DDS ", 124, 0x21007, height, width, 0, 0, levels) .. ("\0"):rep(44)
  header = header .. pack("<I4I4c4", 32, 4, is_long and "DX10" or format) .. ("\0"):rep(40)
  if is_long then header = header .. pack("<I4I4I4I4I4", format, 3, 0, 1, 0) end
  return love.filesystem.newFileData(header .. blocks, "made.dds")
end

-- A gzip file ends with the checksum of its content, and its length.
local function chunk(name, body)
  local sum = love.data.compress("string", "gzip", name .. body):sub(-8, -5):reverse()
  return pack(">I4", #body) .. name .. body .. sum
end

-- One row of 16-bit samples. `kind` is PNG's colour type, and `clear` the grey that it may name as clear.
function files.deep_png(width, kind, samples, clear)
  local row = "\0" .. pack(">" .. ("I2"):rep(#samples), unpack(samples))
  local bytes = "\137PNG\r\n\26\n" .. chunk("IHDR", pack(">I4I4BBBBB", width, 1, 16, kind, 0, 0, 0))
    .. (clear and chunk("tRNS", pack(">I2", clear)) or "")
    .. chunk("IDAT", love.data.compress("string", "zlib", row)) .. chunk("IEND", "")
  return love.filesystem.newFileData(bytes, "made.png")
end

return files
