// Recognises files that a developer would not want a player to have, by their names and by their content.
#pragma once

#include <string>
#include <string_view>

namespace coinop::pack {

// Matches environment files, private keys, keystores and the like.
bool is_secret_name(const std::string& name);
// Matches a name that secrets often have, but that a game could also give to its own data.
bool is_suspect_name(const std::string& name);
// Matches a private key, a keystore, or one of Coinop's recordings, which hold saves and typed text.
bool is_secret_content(std::string_view bytes);

}  // namespace coinop::pack
