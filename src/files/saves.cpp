// The rules of the C++ API's saves, on top of the save store: their names, their JSON form and their versions.
#include "coinop/saves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "files/save_access.hpp"
#include "files/save_store.hpp"

namespace coinop {
namespace {

std::string checked_name(std::string_view name) {
  if (!is_save_name(name)) {
    throw Error(fmt::format(R"({} cannot name a save: use a to z, 0 to 9, "-" and "_")", quote(name)));
  }
  return std::string(name);
}

}  // namespace

std::string stored_run_file(std::string_view name) { return "runs/" + checked_name(name) + ".rec"; }

Saves::Saves() : Saves(std::make_shared<SaveStore>()) {}

Saves::Saves(const std::string& folder) : Saves(std::make_shared<SaveStore>(FilePolicy{.save_dir = folder})) {}

Saves::Saves(std::shared_ptr<SaveBackend> store) : store_(std::move(store)) {}

bool Saves::load(std::string_view name, int version, const std::function<void(const Data&, int)>& read) {
  if (log_) log_->note(file_of(name), store_->read(file_of(name)));
  return read_save(name, version, read);
}

bool Saves::read_save(std::string_view name, int version, const std::function<void(const Data&, int)>& read) {
  const std::string file = file_of(name);
  const std::optional<std::string>& content = store_->read(file);
  if (!content) return false;
  try {
    const Data save = Data::parse(*content, store_->path_of(file));
    const int stored_version = save["version"].integer(0);
    if (stored_version <= version) {
      read(save["data"], stored_version);
      return true;
    }
    store_->protect(file, fmt::format("{} has version {}, and this game reads up to {}", store_->path_of(file),
                                      stored_version, version));
    notice(fmt::format("{}.json is from a newer version and was left alone.", name));
  } catch (const InputError& damage) {
    // `read` may also load assets, and their faults are not the save's.
    if (!std::string_view(damage.what()).starts_with(store_->path_of(file) + ":")) throw;
    store_->set_aside(file, damage.what());
    notice(fmt::format("{}.json was damaged and has been set aside.", name));
  }
  return false;
}

void Saves::store(std::string_view name, int version, const Data& data) {
  if (version < 0) throw Error(fmt::format("the save {} cannot have the version {}", quote(name), version));
  std::string content = Data::table({{"version", version}, {"data", data}}).pretty_json() + "\n";
  if (content.size() > Data::max_bytes) {
    throw Error(fmt::format("the save {} is larger than {} MiB", quote(name), Data::max_bytes >> 20U));
  }
  read_save(name, version, [](const Data&, int) {});  // a damaged or newer save is safe even if the game never read it
  if (log_) log_->note(file_of(name), std::nullopt);
  store_->write(file_of(name), std::move(content));
}

Saves Saves::within(std::string_view folder) const {
  Saves inner(store_);
  inner.log_ = log_;
  inner.prefix_ = prefix_ + checked_name(folder) + "/";
  return inner;
}

std::string Saves::file_of(std::string_view name) const { return prefix_ + checked_name(name) + ".json"; }

void Saves::notice(std::string sentence) {
  if (std::ranges::find(notices_, sentence) == notices_.end()) notices_.push_back(std::move(sentence));
}

}  // namespace coinop
