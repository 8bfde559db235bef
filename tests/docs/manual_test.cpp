// The manual's code is quoted from files that are built or run, and its links lead somewhere.
#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace coinop {
namespace {

using PageLines = std::vector<std::string>;
using PagePath = std::filesystem::path;

// Without their indentation.
PageLines page_lines(std::istream&& text) {
  PageLines lines;
  for (std::string line; std::getline(text, line);) lines.push_back(line.erase(0, line.find_first_not_of(' ')));
  return lines;
}

bool is_excerpt(const PageLines& block, const PageLines& source) {
  const auto is_gap = [](const std::string& line) { return line == "// ..." || line == "-- ..."; };
  auto place = source.begin();
  for (auto start = block.begin(); start != block.end();) {
    const auto end = std::find_if(start, block.end(), is_gap);
    place = std::search(place, source.end(), start, end);
    if (place == source.end()) return false;
    place += end - start;
    start = end == block.end() ? end : end + 1;
  }
  return !block.empty();
}

// `fence` is what follows the backticks.
std::string fault_of_block(const std::string& fence, const PageLines& block) {
  std::string language;
  std::string file;
  std::istringstream(fence) >> language >> file;
  if (language.empty() || language == "sh" || language == "console" || language == "json" || language == "cmake") {
    return "";
  }
  const std::string folder = file.substr(0, file.find('/'));
  if (folder != "examples" && folder != "templates" && folder != "games" && folder != "tests" && folder != "src") {
    return "a block must name its source in examples, templates, games, tests or src";
  }
  return is_excerpt(block, page_lines(std::ifstream(PagePath(SOURCE_DIR) / file))) ? "" : "differs from " + file;
}

// As GitHub makes it, for a heading in ASCII.
std::string anchor_of(const std::string& heading) {
  std::string anchor;
  for (const unsigned char letter : heading.substr(heading.find(' ') + 1)) {
    if (letter == ' ' || letter == '-') anchor += '-';
    if (std::isalnum(letter) != 0 || letter == '_') anchor += static_cast<char>(std::tolower(letter));
  }
  return anchor;
}

bool leads_somewhere(const PagePath& page, const std::string& link) {
  if (link.starts_with("https://")) return true;
  const std::size_t hash = link.find('#');
  const PagePath target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
  if (hash == std::string::npos) return std::filesystem::exists(target);
  return std::ranges::any_of(page_lines(std::ifstream(target)), [&](const std::string& line) {
    return line.starts_with('#') && anchor_of(line) == link.substr(hash + 1);
  });
}

PageLines faults_of_page(const PagePath& page, const PageLines& lines) {
  const auto is_fence = [](const std::string& line) { return line.starts_with("```"); };
  PageLines faults;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const std::string place = std::to_string(line - lines.begin() + 1) + ": ";
    if (is_fence(*line)) {
      const auto end = std::find_if(line + 1, lines.end(), is_fence);
      const std::string fault = end == lines.end() ? "never ends" : fault_of_block(line->substr(3), {line + 1, end});
      if (!fault.empty()) faults.push_back(place + fault);
      if (end == lines.end()) break;
      line = end;
    }
    for (std::size_t at = line->find("]("); at != std::string::npos; at = line->find("](", at + 2)) {
      const std::string link = line->substr(at + 2, line->find(')', at) - at - 2);
      if (!leads_somewhere(page, link)) faults.push_back(std::string(place).append("dead link ").append(link));
    }
  }
  return faults;
}

TEST(Manual, ItsCodeIsQuotedAndItsLinksLive) {
  std::vector<PagePath> pages{SOURCE_DIR "/README.md", SOURCE_DIR "/examples/README.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  EXPECT_GT(pages.size(), 20U);
  for (const PagePath& page : pages) {
    EXPECT_THAT(faults_of_page(page, page_lines(std::ifstream(page))), testing::IsEmpty()) << page;
  }
}

TEST(Manual, StaleCodeAndDeadLinksAreFound) {
  const PageLines page = page_lines(std::istringstream(R"([a](kit.md#the-camera) [b](kit.md#nowhere) [c](nothing.md)
```cpp examples/hello.cpp
struct Hello {
// ...
};
```
```cpp examples/hello.cpp
struct Hello {
};
```
```lua
print(1)
```)"));
  EXPECT_THAT(faults_of_page(SOURCE_DIR "/docs/page.md", page),
              testing::ElementsAre("1: dead link kit.md#nowhere", "1: dead link nothing.md",
                                   "7: differs from examples/hello.cpp", testing::StartsWith("11: a block must")));
}

}  // namespace
}  // namespace coinop
