// LÖVE's File. A File that is open for reading holds a snapshot of the whole content, so seeking costs nothing even in
// a compressed zip. A File that is open for writing writes through a SaveFile. Failures are thrown as an Error.
#pragma once

#include "love/filesystem/file_data.hpp"
#include "love/filesystem/filesystem.hpp"

namespace coinop::love {

enum class FileMode : std::uint8_t { closed, read, write, append };
constexpr EnumNames names_of(FileMode /*value*/) { return {"file open mode", "c r w a"}; }
enum class BufferMode : std::uint8_t { none, line, full };
constexpr EnumNames names_of(BufferMode /*value*/) { return {"file buffer mode", "none line full"}; }

class File : public Object {
 public:
  static const Type kind;

  explicit File(std::string name) : name(std::move(name)) {}
  ~File() override;

  const Type& type() const override { return kind; }
  std::size_t memory_held() override { return lua::open_file_bytes; }

  FileMode mode() const { return mode_; }
  // Returns false if the file is open already.
  bool open(Filesystem& files, FileMode mode);
  bool close();
  void flush();
  // Reads up to `count` bytes, or all that is left for -1. A closed file is read from its start, and stays closed.
  std::string read(Filesystem& files, std::int64_t count);
  // The line ending is not returned.
  std::optional<std::string> read_line();
  void write(std::string_view bytes);
  // This is null unless the file is open for writing.
  const std::shared_ptr<SaveFile>& output() const { return output_; }
  std::size_t size(Filesystem& files);

  const std::string name;
  std::size_t position = 0;
  // These two are only reported back to the game, as writes are never buffered.
  BufferMode buffer_mode = BufferMode::none;
  double buffer_size = 0;
  // A game may share a File between threads.
  std::mutex mutex;

 private:
  FileMode mode_ = FileMode::closed;
  std::string content_;
  std::shared_ptr<SaveFile> output_;
};

// Nothing may call Lua under the lock: a finaliser could try to lock the same file.
template <class Action>
auto locked(File& file, const Action& action) {
  const std::scoped_lock lock(file.mutex);
  return action();
}

// Opens the File at that index of the Lua stack.
bool open_for_lua(const Call& call, int index, FileMode mode);
std::string_view extension_of(std::string_view name);
// Returns the results of `action` to Lua or, if it throws an Error, nil and the message.
Results or_failure(const Call& call, const std::function<Results()>& action);
// Returns the content and its size to Lua. The optional argument at `count_index` limits the number of bytes.
Results read_for_lua(const Call& call, File& file, Container container, int count_index);
// Returns the string or Data at `index`, cut to the size that follows it. Throws for a wrong size.
std::string_view bytes_to_write(const Call& call, int index);

}  // namespace coinop::love
