// Printing that cannot end a game. fmt::print throws if the stream is closed or its disk is full.
#pragma once

#include <fmt/format.h>

#include <cstdio>
#include <string>
#include <utility>

namespace coinop {

// This is fmt::print, except that a failed write only sets the stream's error flag.
template <class... Values>
void print_to(std::FILE* stream, fmt::format_string<Values...> format, Values&&... values) {
  const std::string text = fmt::format(format, std::forward<Values>(values)...);
  std::fwrite(text.data(), 1, text.size(), stream);
}

}  // namespace coinop
