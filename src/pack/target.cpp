#include "pack/target.hpp"

#include <fmt/format.h>

#include <array>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "os/runtime.hpp"
#include "pack/patterns.hpp"

namespace coinop::pack {

Target Target::named(std::string_view name) {
  static constexpr std::array<std::string_view, 2> names{"linux", "windows"};
  static constexpr std::array web_names{"web", "html", "html5", "wasm"};
  const std::string word = lowercase(name);
  if (word == "linux" || word == "windows") return {.is_windows = word == "windows"};
  if (matches_any(word, web_names))
    throw InputError(fmt::format("Coinop cannot pack for the web yet; --target takes {}", either(names)));
  // "win64" is too far from "windows" to count as a typing mistake.
  const std::string hint = word.starts_with("win") ? R"( (did you mean "windows"?))" : suggestion(word, names);
  throw InputError(fmt::format("unknown target {}{}; --target takes {}", quote(name), hint, either(names)));
}

Target Target::host() { return named(os::system_name()); }

}  // namespace coinop::pack
