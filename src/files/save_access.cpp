#include "files/save_access.hpp"

#include <utility>

#include "files/save_backend.hpp"

namespace coinop {

bool is_save_name(std::string_view name) {
  return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

void SaveLog::note(const std::string& file, const std::optional<std::string>& content) {
  if (file.starts_with(prefix)) found.try_emplace(file.substr(prefix.size()), content);
  if (outer) outer->note(file, content);
}

std::optional<std::string> SaveAccess::read(Saves& saves, const std::string& file) {
  std::optional<std::string> content = saves.store_->read(saves.prefix_ + file);
  if (saves.log_) saves.log_->note(saves.prefix_ + file, content);
  return content;
}

void SaveAccess::write(Saves& saves, const std::string& file, std::string content) {
  if (saves.log_) saves.log_->note(saves.prefix_ + file, std::nullopt);
  saves.store_->overwrite(saves.prefix_ + file, std::move(content));
}

void SaveAccess::erase(Saves& saves, const std::string& file) {
  if (saves.log_) saves.log_->note(saves.prefix_ + file, std::nullopt);
  saves.store_->overwrite(saves.prefix_ + file, std::nullopt);
}

std::optional<std::string> SaveAccess::path_on_disk(const Saves& saves, const std::string& file) {
  return saves.store_->is_on_disk() ? std::optional(saves.store_->path_of(saves.prefix_ + file)) : std::nullopt;
}

std::shared_ptr<SaveLog> SaveAccess::new_log(const Saves& saves) {
  return std::make_shared<SaveLog>(SaveLog{.prefix = saves.prefix_, .outer = saves.log_});
}

std::shared_ptr<SaveLog> SaveAccess::use_log(Saves& saves, std::shared_ptr<SaveLog> log) {
  return std::exchange(saves.log_, std::move(log));
}

}  // namespace coinop
