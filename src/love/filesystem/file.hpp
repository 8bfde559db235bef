// LÖVE's File.
#pragma once

#include "love/filesystem/file_data.hpp"
#include "love/filesystem/filesystem.hpp"

namespace coinop::love {

enum class FileMode : std::uint8_t { closed, read, write, append };
enum class BufferMode : std::uint8_t { none, line, full };
Names names_of(FileMode mode);

// One that is open for reading holds the whole content. Failures are thrown.
class File : public Object {
 public:
  static const Type kind;

  explicit File(std::string name) : name(std::move(name)) {}
  ~File() override;
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  const Type& type() const override { return kind; }

  FileMode mode() const { return mode_; }
  // False if it is open already.
  bool open(Filesystem& files, FileMode mode);
  bool close();
  void flush();
  // See SaveFile::abandon.
  void abandon();
  // Up to `count` bytes; all that is left for -1. One that is closed is read from its start, and stays closed.
  std::string read(Filesystem& files, std::int64_t count);
  // Without its end.
  std::optional<std::string> read_line();
  void write(std::string_view bytes);
  // Null unless it is open for writing.
  const std::shared_ptr<SaveFile>& output() const { return output_; }
  std::size_t size(Filesystem& files);

  const std::string name;
  std::size_t position = 0;
  // Only reported back: every write goes to the system at once.
  BufferMode buffer_mode = BufferMode::none;
  double buffer_size = 0;
  // A game may share a File between threads.
  std::mutex mutex;

 private:
  FileMode mode_ = FileMode::closed;
  std::string content_;
  std::shared_ptr<SaveFile> output_;
};

// Opens the File at that index.
bool open_for_lua(const Call& call, int index, FileMode mode);
// What follows the last dot.
std::string_view extension_of(std::string_view name);
// The results of `action` or, if that throws an Error, nil and the message.
Results or_failure(const Call& call, const std::function<Results()>& action);
// Gives the content and its size. The count of bytes is an argument that may be left out.
Results read_for_lua(const Call& call, File& file, Container container, int count_index);
// A string or a Data at `index`, cut to the size that follows it. Throws for a wrong size.
std::string_view bytes_to_write(const Call& call, int index);

}  // namespace coinop::love
