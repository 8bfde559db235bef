#include "love/filesystem/file_data.hpp"

#include "love/filesystem/file.hpp"

namespace coinop::love {

const Type FileData::kind{"FileData", &DataObject::kind, [] {
                            return Functions{
                                {"getExtension", [](FileData& data) { return std::string(extension_of(data.name)); }},
                                {"getFilename", [](FileData& data) { return data.name; }}};
                          }};

bool is_file(const Call& call, int index) {
  return call.is_string(index) || call.test<FileData>(index) != nullptr || call.test<File>(index) != nullptr;
}

std::shared_ptr<FileData> file_data(const Call& call, int index) {
  if (lua_isstring(call.state, index) != 0) return file_data(call.game, call.text(index));
  if (File* file = call.test<File>(index)) {
    const std::scoped_lock lock(file->mutex);
    return std::make_shared<FileData>(file->name, file->read(call.game.module<Filesystem>(), -1));
  }
  if (call.test<FileData>(index) == nullptr) luaL_argerror(call.state, index, "filename, File, or FileData expected");
  return call.shared<FileData>(index);
}

std::shared_ptr<FileData> file_data(Game& game, std::string_view name) {
  return std::make_shared<FileData>(std::string(name), game.module<Filesystem>().read(name));
}

void write_save(Game& game, std::string_view name, std::string_view bytes) {
  game.module<Filesystem>().write(name, bytes, false);
}

}  // namespace coinop::love
