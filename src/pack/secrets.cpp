#include "pack/secrets.hpp"

#include <array>
#include <cctype>

#include "pack/patterns.hpp"

namespace coinop::pack {
namespace {

// Code that reads keys holds the header alone. A key has base64 soon after it, also where it is quoted in JSON.
bool starts_with_key_data(std::string_view text) {
  constexpr int min_base64_run = 40;
  int run = 0;
  for (const unsigned char character : text.substr(0, 200)) {
    run = std::isalnum(character) != 0 || character == '+' || character == '/' ? run + 1 : 0;
    if (run == min_base64_run) return true;
  }
  return false;
}

bool holds_private_key(std::string_view bytes) {
  constexpr std::string_view label = "PRIVATE KEY";
  for (std::size_t at = bytes.find(label); at != std::string_view::npos; at = bytes.find(label, at + 1)) {
    const std::string_view rest = bytes.substr(at + label.size());
    const bool is_header = rest.starts_with("-----") || rest.starts_with(" BLOCK-----");
    if (is_header && (bytes.starts_with("-----BEGIN ") || starts_with_key_data(rest))) return true;
  }
  return false;
}

}  // namespace

bool is_secret_name(const std::string& name) {
  static constexpr std::array patterns{"*.env",
                                       "*.env.local",
                                       "*.env.production",
                                       "*.envrc",
                                       "*.keystore",
                                       "*.jks",
                                       "*.bks",
                                       "*.p12",
                                       "*.pfx",
                                       "*.p8",
                                       "*.ppk",
                                       "*.snk",
                                       "*.kdbx",
                                       "*.keychain*",
                                       "*.mobileprovision",
                                       "*.provisionprofile",
                                       "*.tfstate",
                                       "*.tfvars",
                                       "id_rsa*",
                                       "id_dsa*",
                                       "id_ecdsa*",
                                       "id_ed25519*",
                                       "key.properties",
                                       "keystore.properties",
                                       "signing.properties",
                                       "client_secret*.json",
                                       "butler_creds",
                                       "_netrc",
                                       "ssfn[0-9]*"};
  return matches_any(name, patterns);
}

bool is_suspect_name(const std::string& name) {
  static constexpr std::array patterns{"*.rec",    "*.rec.[0-9]*", "*.env.*", "*.key",       "*.pem",   "*.gpg",
                                       "*.secret", "*.secrets",    "*.token", "credentials", "secrets", "token"};
  // These stems count only with the extensions below, because "secret.png" and "token.ogg" are ordinary assets.
  static constexpr std::array stems{"secret",       "secrets", "*credentials",       "password",
                                    "passwords",    "token",   "*[-_]token",         "*api[-_]key",
                                    "*api[-_]keys", "*apikey", "service[-_]account*"};
  static constexpr std::array extensions{"txt", "json", "yml",  "yaml",       "toml",
                                         "ini", "cfg",  "conf", "properties", "sh"};
  const std::size_t dot = name.rfind('.');
  return matches_any(name, patterns) || (dot != std::string::npos && matches_any(name.substr(0, dot), stems) &&
                                         matches_any(name.substr(dot + 1), extensions));
}

bool is_secret_content(std::string_view bytes) {
  constexpr std::string_view java_keystore = "\xFE\xED\xFE\xED";
  return bytes.starts_with("coinop recording ") || bytes.starts_with(java_keystore) ||
         bytes.starts_with("PuTTY-User-Key-File") || holds_private_key(bytes);
}

}  // namespace coinop::pack
