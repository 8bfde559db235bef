#include "love/filesystem/filesystem.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "coinop/error.hpp"
#include "coinop/folder.hpp"
#include "coinop/text.hpp"
#include "core/log.hpp"

namespace coinop::love {
namespace {

constexpr std::size_t max_layers = 256;

// A thread's os.exit runs no destructor of ours.
std::atomic<Filesystem*> running_filesystem = nullptr;

std::string absolute_source(const std::string& path) {
  std::string whole = std::filesystem::absolute(path).lexically_normal();
  if (whole.size() > 1 && whole.ends_with('/')) whole.pop_back();
  return whole;
}

// As LÖVE names the saves of a game that gives no identity.
std::string identity_from(const std::string& source) {
  std::string name = source.substr(source.rfind('/') + 1);
  name.erase(0, name.find_first_not_of('.'));
  name = name.substr(0, name.rfind('.'));
  std::ranges::replace(name, '.', '_');
  return name.empty() ? "lovegame" : name;
}

std::string disk_path(const SearchPath::Found& found) { return joined_path(found.layer->name, found.path); }

}  // namespace

std::optional<std::string> game_root(FileTree& tree) {
  constexpr int max_depth = 4;
  std::vector<std::string> level{""};
  for (int depth = 0; depth <= (tree.is_zip() ? max_depth : 0); ++depth) {
    std::vector<std::string> games;
    std::vector<std::string> below;
    for (const std::string& folder : level) {
      const std::vector<std::string> names = tree.list(folder);
      if (std::ranges::find(names, "main.lua", lowercase) != names.end()) games.push_back(folder);
      for (const std::string& name : names) {
        if (tree.is_folder(joined_path(folder, name))) below.push_back(joined_path(folder, name));
      }
    }
    if (games.size() > 1) throw InputError("the zip holds more than one game: " + games[0] + " and " + games[1]);
    if (!games.empty()) return games[0];
    level = std::move(below);
  }
  return std::nullopt;
}

Filesystem::Filesystem(Game& game)
    : source(absolute_source(game.path)),
      environment_(game.environment),
      harness_(game.harness),
      guard_(game.module<CodeGuard>()),
      run_(std::make_shared<RunFiles>(game)),
      saves_({run_, &run_->saves}) {
  const auto tree = FileTree::open(game.path);
  layers_.add({source, tree, game_root(*tree).value_or("")}, true);
  set_identity(saves_.home->first_answer("identity", identity_from(source)), true);
  [[maybe_unused]] static const int registered = std::atexit(finish_at_exit);
  running_filesystem = this;
}

Filesystem::~Filesystem() { running_filesystem = nullptr; }

void Filesystem::finish_at_exit() {
  if (Filesystem* files = running_filesystem) {
    const std::scoped_lock lock(files->mutex_);
    files->saves_.publish_all();
    files->run_->finish();
  }
}

void Filesystem::set_run_files(std::shared_ptr<RunFiles> run) {
  run_ = std::move(run);
  saves_.home = {run_, &run_->saves};
}

void Filesystem::begin_frame(Tick& tick) {
  // A thread's long read must not hold up the frame.
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return;
  saves_.publish_own();
  saves_.home->begin_frame(tick.frame);
  if (harness_.catch_up.is_rerun) run_->overlay.hand_on_changes();
}

std::unique_lock<std::mutex> Filesystem::look_at(std::string_view name, bool needs_content) {
  std::unique_lock lock(mutex_);
  saves_.publish(name, needs_content);
  if (searched_saves_.empty() && saves_.exists()) {
    const std::string path = saves_.path();
    layers_.add({.name = path, .tree = FileTree::open(path), .forgives_case = false}, saves_come_last_);
    searched_saves_ = path;
  }
  if (const auto& copies = run_->overlay.source_copies(); copies && !layers_.has(*copies))
    layers_.add_before(source, {.name = *copies, .tree = FileTree::open(*copies), .forgives_case = false});
  return lock;
}

std::optional<SearchPath::Found> Filesystem::look_up(std::string_view name, bool in_any_case) {
  auto found = layers_.find(name, in_any_case);
  if (found && found->layer->name == source && run_->overlay.is_removed(found->path)) return std::nullopt;
  if (found && found->layer->name != source && environment_.journal() != nullptr)
    saves_.home->note_look(disk_path(*found));
  return found;
}

std::optional<SearchPath::Found> Filesystem::find(std::string_view name, bool in_any_case) {
  try {
    return look_up(name, in_any_case);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<FileFacts> Filesystem::facts(std::string_view name, bool in_any_case) {
  const auto lock = look_at(name, false);
  const auto found = find(name, in_any_case);
  if (!found) return std::nullopt;
  FileFacts facts = found->facts;
  if (facts.kind == FileKind::link) facts = saves_.home->facts_through_link(disk_path(*found), facts);
  if (const auto size = saves_.pending_size(name); size && found->layer->name == searched_saves_)
    facts.size = static_cast<std::int64_t>(*size);
  if (facts.modified >= 0)
    facts.modified =
        environment_.visible_file_time(facts.modified, saves_.home->repeatable_time(disk_path(*found), facts));
  return facts;
}

std::optional<std::string> Filesystem::origin(std::string_view name) {
  const auto lock = look_at(name);
  const auto found = find(name);
  return found ? std::optional(shown_layer(found->layer->name)) : std::nullopt;
}

std::vector<std::string> Filesystem::list(std::string_view folder) {
  const auto lock = look_at(folder, false);
  if (!find(folder)) return {};
  std::vector<std::string> names = layers_.list(folder);
  // A listing is a look at each of its files.
  if (environment_.journal() != nullptr || run_->overlay.source_copies())
    std::erase_if(names, [&](const std::string& name) { return !find(joined_path(std::string(folder), name)); });
  return names;
}

std::string Filesystem::read(std::string_view name) {
  auto lock = look_at(name);
  if (dropped_.contains(name)) {
    lock.unlock();
    return read_file(io_path({std::string(name)}), Folder::max_file_bytes);
  }
  const std::string failure = "Could not open file " + std::string(name);
  std::optional<SearchPath::Found> found;
  try {
    found = look_up(name);
  } catch (const InputError& error) {
    throw Error(failure + ". Does not exist. (" + error.what() + ")");
  }
  if (!found) throw Error(failure + ". Does not exist.");
  const std::string& layer = found->layer->name;
  const bool is_in_source = layer == source || layer == run_->overlay.source_copies();
  if (is_in_source) run_->overlay.note_source_read(found->path);
  if (!is_in_source || run_->saves.is_source()) saves_.home->note_read(disk_path(*found));
  std::string bytes = found->layer->tree->read(found->path, failure);
  is_own_layer(layer) ? guard_.note_own(bytes) : guard_.note_foreign(name);
  return bytes;
}

void Filesystem::write(std::string_view name, std::string_view bytes, bool appends) {
  auto lock = look_at(name);
  const std::shared_ptr<SaveFile> file = open_save(name, appends);
  // Two threads must not append at the same place, but neither should wait while the other syncs.
  if (!appends) lock.unlock();
  file->write_at(file->size(), bytes);
  file->publish();
}

std::shared_ptr<SaveFile> Filesystem::open(std::string_view name, bool appends) {
  const auto lock = look_at(name);
  return open_save(name, appends);
}

std::shared_ptr<SaveFile> Filesystem::open_save(std::string_view name, bool appends) {
  // A new save in the game's own folder must be missing from there in a replay.
  const bool is_new_in_source = run_->saves.is_source() && !find(name, false);
  auto file = saves_.open(name, appends);
  if (is_new_in_source) run_->overlay.note_new_in_source(file->name);
  return file;
}

bool Filesystem::make_folder(std::string_view name) {
  const auto lock = look_at(name);
  return saves_.make_folder(name);
}

bool Filesystem::remove(std::string_view name) {
  const auto lock = look_at(name);
  return saves_.remove(name);
}

bool Filesystem::add_mount(const std::string& name, std::string_view point, bool last,
                           const std::function<std::shared_ptr<FileTree>()>& open_tree) {
  if (layers_.has(name)) return true;
  try {
    if (layers_.size() >= max_layers) throw InputError("at most " + std::to_string(max_layers) + " can be mounted");
    layers_.add({.name = name, .tree = open_tree(), .point = steps_of(point)}, last);
    return true;
  } catch (const InputError& error) {
    if (warned_.insert(name).second) warn(std::string("love.filesystem.mount: ") + error.what());
    return false;
  }
}

void Filesystem::admit_dropped(const std::string& path) {
  const std::scoped_lock lock(mutex_);
  dropped_.insert(path);
}

bool Filesystem::mount(std::string_view archive, std::string_view point, bool last) {
  const auto lock = look_at(archive);
  if (const auto dropped = dropped_.find(archive); dropped != dropped_.end()) {
    return add_mount(*dropped, point, last, [&] { return FileTree::open(*dropped); });
  }
  const auto found = find(archive);
  if (!found || found->path.empty() || found->layer->name == source || found->layer->tree->is_zip()) return false;
  const std::string place = disk_path(*found);
  saves_.home->note_read(place);
  return add_mount(place, point, last, [&] { return FileTree::open(place); });
}

bool Filesystem::mount_bytes(const std::string& name, std::string_view zip, std::string_view point, bool last) {
  const auto lock = look_at(name);
  if (!layers_.has(name)) {
    own_mounts_.erase(name);
    if (guard_.is_own(zip)) own_mounts_.insert(name);
  }
  return add_mount(name, point, last, [&] { return std::make_shared<FileTree>(name, std::string(zip)); });
}

bool Filesystem::unmount(std::string_view archive) {
  const auto lock = look_at(archive);
  const std::string real = run_->paths.with_real_paths(std::string(archive));
  if (real == source || real == searched_saves_) return false;
  if (layers_.remove(real)) return true;
  const auto found = find(archive);
  return found && !found->path.empty() && layers_.remove(disk_path(*found));
}

void Filesystem::set_identity(std::string_view identity, bool last) {
  const std::scoped_lock lock(mutex_);
  saves_.set_identity(identity);
  settings_.identity = identity;
  saves_come_last_ = last;
  if (!searched_saves_.empty()) layers_.remove(std::exchange(searched_saves_, ""));
}

Filesystem::Settings Filesystem::settings() {
  const std::scoped_lock lock(mutex_);
  return settings_;
}

void Filesystem::change(const std::function<void(Settings&)>& edit) {
  const std::scoped_lock lock(mutex_);
  edit(settings_);
  layers_.follows_links = saves_.follows_links = settings_.follows_links;
}

void Filesystem::warn_once(const std::string& message) {
  const std::scoped_lock lock(mutex_);
  if (warned_.insert(message).second) warn(message);
}

void Filesystem::show_to_monkey(std::string_view code) const {
  if (harness_.monkey && std::this_thread::get_id() == main_thread_) harness_.monkey->prefer_keys_named_in(code);
}

}  // namespace coinop::love
