#include "love/font/code_points.hpp"

#include <utf8.h>

#include <algorithm>

namespace coinop::love {
namespace {

char32_t next_code_point(const char*& at, const char* end) {
  try {
    return utf8::next(at, end);
  } catch (const utf8::exception& error) {
    fail("UTF-8 decoding error: {}", error.what());
  }
}

}  // namespace

void append_code_points(std::u32string& code_points, std::string_view text) {
  const std::size_t before = code_points.size();
  code_points.resize(before + text.size());
  char32_t* next = code_points.data() + before;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at != end;)
    *next++ = static_cast<unsigned char>(*at) < 128 ? static_cast<char32_t>(*at++) : next_code_point(at, end);
  code_points.resize(next - code_points.data());
}

char32_t read_code_point(const Call& call, int index) {
  if (!call.is_string(index)) return static_cast<char32_t>(call.integer(index));
  const std::string_view text = call.text(index);
  const char* at = text.data();
  return next_code_point(at, at + text.size());
}

bool all_code_points(const Call& call, int index, const std::function<bool(char32_t)>& test) {
  for (const int last = std::max(index, call.count()); index <= last; ++index) {
    std::u32string code_points;
    call.is_string(index) ? append_code_points(code_points, call.text(index))
                          : code_points.push_back(read_code_point(call, index));
    if (code_points.empty() || !std::ranges::all_of(code_points, test)) return false;
  }
  return true;
}

}  // namespace coinop::love
