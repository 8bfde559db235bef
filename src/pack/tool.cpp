#include "pack/tool.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdio>

#include "coinop/error.hpp"

namespace coinop::pack {
namespace {

constexpr int no_such_command = 127;

std::string shell_word(const std::string& text) {
  std::string word = " '";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + "'";
}

}  // namespace

std::vector<std::string> run_tool(const std::vector<std::string>& words, int worst_status) {
  std::string command = "LC_ALL=C 2>&1";
  for (const std::string& word : words) command += shell_word(word);
  std::FILE* output = popen(command.c_str(), "re");
  if (output == nullptr) throw Error(words.front() + " cannot be started");
  std::vector<std::string> lines{""};
  for (int letter = std::fgetc(output); letter != EOF; letter = std::fgetc(output)) {
    if (letter != '\n' && letter != '\0') {
      lines.back() += static_cast<char>(letter);
    } else if (!lines.back().empty()) {
      lines.emplace_back();
    }
  }
  if (lines.back().empty()) lines.pop_back();
  const int status = pclose(output);
  if (WEXITSTATUS(status) == no_such_command)
    throw Error(fmt::format("packing this needs the program {}, which is not installed", words.front()));
  if (WIFEXITED(status) && WEXITSTATUS(status) <= worst_status) return lines;
  throw Error(fmt::format("{} failed on {}: {}", words.front(), words.back(), lines.empty() ? "" : lines.back()));
}

}  // namespace coinop::pack
