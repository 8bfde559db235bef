// LÖVE's FileData, which is a file's name and content, and the functions through which the other modules read and write
// the game's files.
#pragma once

#include <string>

#include "love/data/byte_data.hpp"

namespace coinop::love {

class FileData : public ByteData {
 public:
  static const Type kind;

  FileData(std::string name, std::string content) : ByteData(std::move(content)), name(std::move(name)) {}

  const Type& type() const override { return kind; }
  std::shared_ptr<DataObject> clone() const override { return std::make_shared<FileData>(*this); }

  const std::string name;
};

// Whether that argument is a file's name, a File or a FileData.
bool is_file(const Call& call, int index);
// Accepts any of those three. Throws if the file cannot be read.
std::shared_ptr<FileData> file_data(const Call& call, int index);
// Reads a file through love.filesystem. Throws if it cannot be read.
std::shared_ptr<FileData> file_data(Game& game, std::string_view name);

// Writes into the save folder, as love.filesystem.write does. Throws on failure.
void write_save(Game& game, std::string_view name, std::string_view bytes);

}  // namespace coinop::love
