#include "love/filesystem/save_folder.hpp"

#include <filesystem>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/folder.hpp"
#include "core/log.hpp"
#include "core/strings.hpp"
#include "files/file_tree.hpp"

namespace coinop::love {
namespace {

using DiskKind = std::filesystem::file_type;

DiskKind kind_on_disk(const std::string& path) {
  std::error_code missing;
  return std::filesystem::symlink_status(path, missing).type();
}

std::optional<std::vector<std::string>> steps_within(std::string_view name) {
  try {
    return steps_of(name);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

SaveFile::SaveFile(std::string name, const std::string& path, bool appends, bool syncs)
    : name(std::move(name)),
      replaces_a_file(kind_on_disk(path) != DiskKind::not_found),
      replacement_(appends ? nullptr : std::make_unique<Replacement>(path)),
      appended_(appends ? std::make_unique<OutputFile>(path, true) : nullptr),
      syncs_(syncs) {}

void SaveFile::write_at(std::size_t offset, std::string_view bytes) {
  const std::scoped_lock lock(mutex_);
  const bool had_failed = std::exchange(has_failed_, true);
  if (offset + bytes.size() > Folder::max_file_bytes)
    throw Error(name + " would be larger than " + std::to_string(Folder::max_file_bytes >> 20U) + " MiB");
  output().write_at(offset, bytes);
  has_failed_ = had_failed;
  is_abandoned_ = false;
}

std::size_t SaveFile::size() {
  const std::scoped_lock lock(mutex_);
  return output().size();
}

void SaveFile::publish() {
  const std::scoped_lock lock(mutex_);
  if (has_failed_) throw Error(name + " could not be written in full");
  if (replacement_) replacement_->commit(syncs_);
  is_published_ = true;
  is_abandoned_ = false;
}

void SaveFile::abandon() {
  const std::scoped_lock lock(mutex_);
  is_abandoned_ = replacement_ && !is_published_;
}

bool SaveFile::is_pending() {
  const std::scoped_lock lock(mutex_);
  return replacement_ && !is_published_;
}

bool SaveFile::is_abandoned() {
  const std::scoped_lock lock(mutex_);
  return is_abandoned_;
}

void SaveFile::publish_or_warn() {
  try {
    if (!is_abandoned()) publish();
  } catch (const Error& error) {
    warn(error.what());
  }
}

void SaveFolder::set_identity(std::string_view identity) {
  auto steps = steps_within(identity);
  if (!steps) throw Error("Invalid identity " + quote(identity) + ": it leads out of the folder for saves");
  identity_ = std::move(*steps);
}

std::string SaveFolder::path() { return home->path_of(path_of_steps(identity_)); }

bool SaveFolder::exists() {
  std::error_code missing;
  return home->prepare(path_of_steps(identity_)) && std::filesystem::is_directory(path(), missing);
}

std::string SaveFolder::place_of(std::string_view name) {
  auto steps = steps_within(name);
  if (!steps || name.find(':') != std::string_view::npos) throw Error("filename is illegal or insecure");
  // The player may have made the game's own folder a link, but the rest of an identity is inside that.
  std::string place = path();
  if (!home->is_chosen() && identity_.size() > 1) {
    place = home->data_folder() + "/love/" + identity_[0];
    steps->insert(steps->begin(), identity_.begin() + 1, identity_.end());
  }
  const std::size_t top = place.size();
  for (const std::string& step : *steps) {
    if (!follows_links && place.size() > top && kind_on_disk(place) == DiskKind::symlink)
      throw Error("symlinks are forbidden");
    place += "/" + step;
  }
  std::error_code error;
  std::filesystem::create_directories(path(), error);
  if (error) throw Error(path() + ": " + error.message());
  home->note_look(place);
  return place;
}

std::shared_ptr<SaveFile> SaveFolder::open(std::string_view name, bool appends) {
  try {
    const std::string place = place_of(name);
    if (!follows_links && kind_on_disk(place) == DiskKind::symlink) throw Error("symlinks are forbidden");
    std::error_code missing;
    const DiskKind kind = std::filesystem::status(place, missing).type();
    if (kind != DiskKind::regular && kind != DiskKind::not_found) throw Error("not a file");
    if (!is_directory(std::filesystem::path(place).parent_path(), missing)) throw Error("not found");
    home->note_change(place);
    auto file = std::make_shared<SaveFile>(path_of_steps(steps_of(name)), place, appends, !home->is_temporary());
    home->note_write(place);
    if (!appends) unpublished_.push_back(file);
    return file;
  } catch (const Error& error) {
    throw Error("Could not open file " + std::string(name) + " (" + error.what() + ")");
  }
}

bool SaveFolder::make_folder(std::string_view name) {
  try {
    const std::string place = place_of(name);
    std::error_code error;
    std::filesystem::create_directories(place, error);
    return std::filesystem::is_directory(place, error);
  } catch (const Error&) {
    return false;
  }
}

bool SaveFolder::remove(std::string_view name) {
  try {
    if (!exists() || steps_of(name).empty()) return false;
    const std::string place = place_of(name);
    home->note_change(place);
    std::error_code error;
    // A folder that holds anything stays, so a replay must know that it does.
    if (const std::filesystem::directory_iterator inside(place, error); inside != end(inside))
      home->note_look(inside->path());
    return std::filesystem::remove(place, error);
  } catch (const Error&) {
    return false;
  }
}

void SaveFolder::publish_if(const std::function<bool(SaveFile&)>& is_due) {
  std::erase_if(unpublished_, [&](const std::weak_ptr<SaveFile>& entry) {
    const auto file = entry.lock();
    if (!file) return true;
    if (file->writer != std::this_thread::get_id() || file->is_abandoned() || !is_due(*file)) return false;
    file->publish_or_warn();
    return true;
  });
}

void SaveFolder::publish(std::string_view name, bool for_reading) {
  const auto steps = unpublished_.empty() ? std::nullopt : steps_within(name);
  if (!steps) return;
  const std::string start = steps->empty() ? "" : path_of_steps(*steps) + "/";
  publish_if([&](const SaveFile& file) {
    return (file.name + "/").starts_with(start) && (for_reading || !file.replaces_a_file);
  });
}

void SaveFolder::publish_own() {
  if (unpublished_.empty()) return;
  publish_if([](SaveFile& file) { return !file.takes_frames || ++file.frames_open > updates_per_second; });
}

std::optional<std::size_t> SaveFolder::pending_size(std::string_view name) {
  const auto steps = unpublished_.empty() ? std::nullopt : steps_within(name);
  if (!steps) return std::nullopt;
  for (const auto& entry : unpublished_) {
    const auto file = entry.lock();
    if (file && file->is_pending() && file->name == path_of_steps(*steps) &&
        file->writer == std::this_thread::get_id() && !file->is_abandoned())
      return file->size();
  }
  return std::nullopt;
}

void SaveFolder::publish_all() {
  for (const auto& entry : std::exchange(unpublished_, {})) {
    if (const auto file = entry.lock()) file->publish_or_warn();
  }
}

}  // namespace coinop::love
