// The arguments of `coinop pack`.
#pragma once

#include <optional>
#include <string>

namespace coinop::pack {

struct Request {
  std::string game;
  std::string out;
  std::string love_version;  // one of love_versions, or empty
  std::string assets;        // a C++ game's Config::assets, or empty
};

// Gives nothing after it has answered --help.
std::optional<Request> parse_request(int argc, char** argv);

}  // namespace coinop::pack
