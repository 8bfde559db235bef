#include "app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/options.hpp"
#include "coinop/error.hpp"
#include "core/print.hpp"
#include "core/strings.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

[[noreturn]] void refuse_option(const CLI::App& app, const std::string& word) {
  std::vector<std::string> names;
  for (const CLI::Option* known : app.get_options()) names.push_back("--" + known->get_single_name());
  const std::vector<std::string_view> choices(names.begin(), names.end());
  throw InputError(fmt::format("unknown option {}{}; --help lists them", quote(word), suggestion(word, choices)));
}

}  // namespace

Option Option::flag(std::string name, bool& is_set, std::string help) {
  return {std::move(name), "", std::move(help), [&is_set](const std::string& /*value*/) { is_set = true; }};
}

Option Option::path(std::string name, std::string kind, std::string& path, std::string help) {
  const auto read = [&path, long_name = name.substr(name.find("--"))](const std::string& text) {
    if (text.empty() || text.starts_with("--"))
      throw InputError(fmt::format("{} takes a path, not {}", long_name, quote(text)));
    path = os::with_slashes(text);
  };
  return {std::move(name), std::move(kind), std::move(help), read};
}

Option Option::timeout(std::optional<double>& seconds, std::string help) {
  const auto read = [&seconds](const std::string& text) {
    seconds = parse_number<double>(text);
    if (seconds && *seconds > 0 && *seconds <= 1e6) return;
    throw InputError(fmt::format("--timeout takes seconds, above 0 and up to 1000000, not {}", quote(text)));
  };
  return {"--timeout", "SECONDS", std::move(help), read};
}

Option Option::jobs(std::optional<int>& count, std::string help) {
  const auto read = [&count](const std::string& text) {
    count = parse_number<int>(text);
    if (count && *count >= 1 && *count <= 256) return;
    throw InputError(fmt::format("--jobs takes a whole number from 1 to 256, not {}", quote(text)));
  };
  return {"-j,--jobs", "N", std::move(help), read};
}

Option Option::love_version(std::string& version, std::string help) {
  const auto read = [&version](const std::string& text) {
    for (const std::string_view series : love_versions) {
      version = series;
      if (text == version || text.starts_with(version + ".")) return;
    }
    throw InputError(fmt::format("--love-version takes {}, not {}", either(love_versions), quote(text)));
  };
  return {"--love-version", "V", std::move(help), read};
}

std::optional<Operands> read_command_line(int argc, char** argv, std::span<const Option> options,
                                          const std::string& head, const std::string& foot) {
  CLI::App app;
  app.allow_extras();
  for (const Option& option : options) {
    CLI::Option* added = nullptr;
    if (option.kind.empty()) {
      added = app.add_flag_callback(option.name, [&option] { option.read(""); }, option.help);
    } else {
      added = app.add_option_function<std::string>(option.name, option.read, option.help)
                  ->option_text(option.kind)
                  ->trigger_on_parse(option.repeats);
    }
    if (option.help.empty()) added->group("");
  }
  const std::span<char*> all(argv, argc);
  const auto divider = std::ranges::find(all, std::string_view("--"));
  try {
    app.parse(static_cast<int>(divider - all.begin()), argv);
  } catch (const CLI::CallForHelp&) {
    print_to(stdout, "{}{}{}", head, CLI::Formatter().make_groups(&app, CLI::AppFormatMode::Normal), foot);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; --help lists the options", error.what()));
  }
  Operands operands{app.remaining(), {}};
  if (divider != all.end()) operands.args.assign(divider + 1, all.end());
  for (const std::string& word : operands.words) {
    if (word.starts_with('-')) refuse_option(app, word);
  }
  return operands;
}

}  // namespace coinop
