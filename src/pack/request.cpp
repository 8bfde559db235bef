#include "pack/request.hpp"

#include <fmt/core.h>
#include <getopt.h>

#include <array>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "runtime/love_series.hpp"

namespace coinop::pack {
namespace {

constexpr std::string_view help = R"(Usage: coinop pack GAME -o OUT [OPTIONS]

GAME is a LÖVE game's folder or .love file, a built-in game's name, or a program built on Coinop.
Tests, version control and editors' leavings are left out.

Options:
  -h,--help             Print this help message and exit
  -o,--output OUT       A name ending in .love, for the archive alone; any other, for a folder that runs without Coinop
  --love-version V      The folder runs its LÖVE game as 0.9, 0.10 or 11
  --assets DIR          A C++ game's Config::assets, if that is not "assets"
)";

constexpr std::array<option, 5> known_options{{{"help", no_argument, nullptr, 'h'},
                                               {"output", required_argument, nullptr, 'o'},
                                               {"love-version", required_argument, nullptr, 'v'},
                                               {"assets", required_argument, nullptr, 'a'},
                                               {}}};

[[noreturn]] void refuse(const std::string& problem) { throw InputError(problem + "; see coinop pack --help"); }

}  // namespace

std::optional<Request> parse_request(int argc, char** argv) {
  Request request;
  for (int letter = 0; (letter = getopt_long(argc, argv, ":ho:", known_options.data(), nullptr)) != -1;) {
    if (letter == 'h') {
      fmt::print("{}", help);
      return std::nullopt;
    }
    if (letter == ':') refuse(fmt::format("{} takes a value", argv[optind - 1]));
    if (letter == '?')
      refuse("unknown option " + quote(optopt == 0 ? argv[optind - 1] : std::string{'-', static_cast<char>(optopt)}));
    if (letter == 'o') request.out = optarg;
    if (letter == 'v') request.love_version = love_series(optarg);
    if (letter == 'a') request.assets = optarg;
  }
  if (optind + 1 < argc) refuse("unexpected " + quote(argv[optind + 1]));
  if (optind < argc) request.game = argv[optind];
  if (request.game.empty()) refuse("name the game to pack");
  if (request.out.empty()) refuse("name the output with -o");
  return request;
}

}  // namespace coinop::pack
