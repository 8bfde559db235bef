// Decodes the text that a game passes to love.font and love.graphics. Unlike the C++ API, LÖVE raises an error for
// invalid UTF-8.
#pragma once

#include <functional>
#include <string>

#include "love/core/common.hpp"

namespace coinop::love {

void append_code_points(std::u32string& code_points, std::string_view text);
// Reads an argument that is either a number or a string, of which only the first character counts.
char32_t read_code_point(const Call& call, int index);
// Whether `test` holds for every code point in the arguments from `index` on, each a number or a string.
bool all_code_points(const Call& call, int index, const std::function<bool(char32_t)>& test);

}  // namespace coinop::love
