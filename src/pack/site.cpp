#include "pack/site.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "coinop/data.hpp"
#include "coinop/text.hpp"
#include "core/hash.hpp"
#include "files/disk.hpp"
#include "files/zip_reader.hpp"
#include "pack/embedded.hpp"
#include "pack/icon.hpp"
#include "pack/path_text.hpp"
#include "pack/patterns.hpp"
#include "text/shaped_text.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

// Some hosts refuse an extension that they do not know, and all of them know this one.
constexpr std::string_view bundle_name = "game.bin";
constexpr int site_icon_side = 192;

// For each file: its name, a zero byte, its size in decimal, a zero byte, and its content. download.js reads this.
std::string bundle_of(const Runnable& game) {
  std::string bundle;
  const auto add = [&bundle](std::string_view name, std::string_view bytes) {
    bundle.append(fmt::format("{0}{2}{1}{2}", name, bytes.size(), '\0')).append(bytes);
  };
  add(manifest_name, manifest_text(game.manifest));
  for (const Contents::File& file : game.data.files) add(file.name, file.bytes);
  return bundle;
}

std::string with_escapes(std::string_view text, const std::map<char, std::string_view>& escapes) {
  std::string escaped;
  for (const char& character : text) {
    const auto found = escapes.find(character);
    escaped += found == escapes.end() ? std::string_view(&character, 1) : found->second;
  }
  return escaped;
}

// One pass replaces every %%name%%, so a title that looks like one stays as it is.
std::string filled_page(const std::map<std::string_view, std::string>& fields) {
  constexpr std::string_view mark = "%%";
  std::string page;
  std::string_view rest = embedded_page();
  for (std::size_t start = rest.find(mark); start != std::string_view::npos; start = rest.find(mark)) {
    page += rest.substr(0, start);
    rest.remove_prefix(start + mark.size());
    const std::string_view name = rest.substr(0, rest.find(mark));
    page += fields.at(name);
    rest.remove_prefix(name.size() + mark.size());
  }
  return page.append(rest);
}

bool is_tracker_module(const Contents::File& file) {
  // The decoder goes by content, so the common formats are found under any name, and the rare ones by their own.
  static constexpr std::array<std::pair<std::size_t, std::string_view>, 4> signatures{
      {{0, "Extended Module:"}, {0, "IMPM"}, {44, "SCRM"}, {1080, "M.K."}}};
  static constexpr std::array names{"*.mod", "*.xm",  "*.it",   "*.s3m", "*.mptm", "*.mo3", "*.669", "*.amf",
                                    "*.ams", "*.dbm", "*.digi", "*.dmf", "*.dsm",  "*.dtm", "*.far", "*.gdm",
                                    "*.imf", "*.j2b", "*.m15",  "*.mdl", "*.med",  "*.mt2", "*.mtm", "*.okt",
                                    "*.plm", "*.psm", "*.ptm",  "*.stm", "*.stp",  "*.ult", "*.umx", "*.wow"};
  return matches_any(file.name, names) || std::ranges::any_of(signatures, [&file](const auto& signature) {
           const auto [offset, text] = signature;
           return file.bytes.size() > offset && std::string_view(file.bytes).substr(offset).starts_with(text);
         });
}

}  // namespace

void write_site(const fs::path& folder, const Runnable& game) {
  fs::create_directories(folder);
  Hash version;
  const auto add = [&](std::string_view name, std::string_view bytes) {
    write_file(text_of(folder / name), bytes);
    version.add(bytes);
    return bytes.size();
  };
  const auto read = [](const fs::path& file) { return read_file(text_of(file), ZipReader::max_bytes); };
  add("player.js", read(game.program));
  const std::size_t wasm_bytes = add("player.wasm", read(fs::path(game.program).replace_extension(".wasm")));
  const std::size_t bundle_bytes = add(bundle_name, bundle_of(game));
  add("icon.png", scaled_icon(game.shown_icon(), site_icon_side).png());
  add(licences_name, read(game.licences));

  // packaging/web/settings.js describes these.
  const bool is_love = game.manifest.game.ends_with(".love");
  const Data settings = Data::table({{"name", game.name},
                                     {"saveName", game.save_name.empty() ? game.name : game.save_name},
                                     {"version", hash_text(version.value())},
                                     {"wasmBytes", wasm_bytes},
                                     {"bundleBytes", bundle_bytes},
                                     {"isLove", is_love},
                                     {"recordsItself", !is_love || game.manifest.keeps_recording}});
  add(page_name, filled_page({{"title", with_escapes(game.shown_title(),
                                                     {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}})},
                              {"settings", with_escapes(settings.json(), {{'<', "\\u003c"}})}}));
  write_manifest(text_of(folder), game.manifest);
}

std::vector<std::string> recordings_in_site(const std::string& folder) {
  std::vector<std::string> names;
  if (std::error_code missing; !fs::exists(fs::path(folder) / bundle_name, missing) || !has_manifest(folder))
    return names;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const std::string name = text_of(entry.path().lexically_relative(folder));
    if (entry.is_regular_file() && lowercase(name).ends_with(".rec")) names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

void copy_recordings(const std::string& site, const fs::path& folder) {
  for (const std::string& name : recordings_in_site(site)) {
    fs::create_directories((folder / name).parent_path());
    fs::copy(fs::path(site) / name, folder / name, fs::copy_options::copy_symlinks);
  }
}

bool has_tracker_module(const Contents& contents) { return std::ranges::any_of(contents.files, is_tracker_module); }

// The stream may come after tags, or after another stream, in a file of any name.
bool has_opus(const Contents& contents) {
  return std::ranges::any_of(
      contents.files, [](const Contents::File& file) { return file.bytes.find("OpusHead") != std::string::npos; });
}

bool has_font_that_needs_shaping(const Contents& contents) {
  return std::ranges::any_of(contents.files, is_font_that_needs_shaping, &Contents::File::bytes);
}

std::string love_player_for_page(const Contents& contents) {
  // Only the kit's fonts are shaped. A game that names it in any way may use it.
  const auto names_kit = [](const Contents::File& file) {
    return lowercase(file.name).ends_with(".lua") && file.bytes.find("coinop") != std::string::npos;
  };
  const bool needs_shaping = std::ranges::any_of(contents.files, names_kit) && has_font_that_needs_shaping(contents);
  return fmt::format("love-player{}{}", has_tracker_module(contents) ? "-with-trackers" : "",
                     needs_shaping ? "-with-shaping" : "");
}

}  // namespace coinop::pack
