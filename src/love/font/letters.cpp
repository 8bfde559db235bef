#include "love/font/letters.hpp"

#include <utf8.h>

#include <algorithm>

namespace coinop::love {
namespace {

char32_t next_letter(const char*& at, const char* end) {
  try {
    return utf8::next(at, end);
  } catch (const utf8::exception& error) {
    throw Error(std::string("UTF-8 decoding error: ") + error.what());
  }
}

}  // namespace

void append_letters(std::u32string& letters, std::string_view text) {
  const std::size_t before = letters.size();
  letters.resize(before + text.size());
  char32_t* next = letters.data() + before;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at != end;)
    *next++ = static_cast<unsigned char>(*at) < 128 ? static_cast<char32_t>(*at++) : next_letter(at, end);
  letters.resize(next - letters.data());
}

char32_t read_letter(const Call& call, int index) {
  if (!call.is_string(index)) return static_cast<char32_t>(call.integer(index));
  const std::string_view text = call.text(index);
  const char* at = text.data();
  return next_letter(at, at + text.size());
}

bool all_letters(const Call& call, int index, const std::function<bool(char32_t)>& test) {
  for (const int last = std::max(index, call.count()); index <= last; ++index) {
    std::u32string letters;
    call.is_string(index) ? append_letters(letters, call.text(index)) : letters.push_back(read_letter(call, index));
    if (letters.empty() || !std::ranges::all_of(letters, test)) return false;
  }
  return true;
}

}  // namespace coinop::love
