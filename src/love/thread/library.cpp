#include "love/filesystem/file_data.hpp"
#include "love/libraries.hpp"
#include "love/thread/message_channel.hpp"
#include "love/thread/thread.hpp"
#include "love/thread/threads.hpp"

namespace coinop::love {
namespace {

// As in LÖVE, a string is code, and not a file's name, if it is long or has several lines.
std::shared_ptr<Thread> new_thread(Call& call) {
  constexpr std::size_t shortest_line_of_code = 1024;
  if (call.is_string(1)) {
    const std::string_view text = call.text(1);
    if (text.size() >= shortest_line_of_code || text.find('\n') != std::string_view::npos)
      return std::make_shared<Thread>("string", std::string(text));
  }
  if (!is_file(call, 1)) return std::make_shared<Thread>("string", std::string(call.object<DataObject>(1).view()));
  const std::shared_ptr<FileData> file = file_data(call, 1);
  return std::make_shared<Thread>(file->name, std::string(file->view()));
}

}  // namespace

Library thread_library() {
  return {"thread",
          {{"newThread", new_thread},
           {"newChannel", [] { return std::make_shared<MessageChannel>(); }},
           {"getChannel", [](Threads& threads, std::string_view name) { return threads.channel(std::string(name)); }},
           {"_is_main_thread", [] { return Thread::current() == nullptr; }},
           {"_main_thread_types", [] { return Threads::main_thread_types; }},
           {"_thread_job", [](Call& call) { return Thread::current()->push_job(call); }},
           {"_end_threads", [](Threads& threads) { threads.end_all(); }}},
          {&Object::kind, &Thread::kind, &MessageChannel::kind}};
}

}  // namespace coinop::love
