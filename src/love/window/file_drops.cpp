#include "love/window/file_drops.hpp"

#include <filesystem>

#include "love/event/event_queue.hpp"
#include "love/filesystem/file.hpp"
#include "os/paths.hpp"

namespace coinop::love {
namespace {

struct DroppedFile : File {
  static const Type kind;

  using File::File;
  const Type& type() const override { return kind; }
};

const Type DroppedFile::kind{"DroppedFile", &File::kind, nullptr};

}  // namespace

void FileDrops::begin_frame(Tick& tick) {
  for (const Event& event : tick.events) {
    if (event.kind != Event::Kind::drop) continue;
    std::error_code missing;
    const std::string path = event.detail.empty() ? "" : os::absolute_path(event.detail);
    game_.module<Filesystem>().admit_dropped(path);
    if (std::filesystem::is_directory(path, missing)) {
      game_.module<EventQueue>().post("directorydropped", path);
    } else {
      game_.module<EventQueue>().post("filedropped", std::make_shared<DroppedFile>(path));
    }
  }
}

}  // namespace coinop::love
