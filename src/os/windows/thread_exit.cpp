// Destroys a thread's thread_local objects while their memory still exists.
//
// MinGW keeps those objects in blocks that a key of the pthreads library frees as the thread ends, but it calls their
// destructors only after that. So the linker sends each registration of a destructor here instead, to a key that is
// made before the other one and is therefore served first. The main thread's objects are never destroyed.
#include <pthread.h>

#include <memory>

namespace coinop::os {
namespace {

struct ThreadDestructor {
  void (*destroy)(void*);
  void* object;
  ThreadDestructor* earlier;
};

pthread_key_t thread_destructors;

// A destructor may use another thread_local object for the first time, and so register one more.
void run_thread_destructors(void* latest) {
  for (; latest != nullptr; latest = pthread_getspecific(thread_destructors)) {
    const std::unique_ptr<ThreadDestructor> entry(static_cast<ThreadDestructor*>(latest));
    pthread_setspecific(thread_destructors, entry->earlier);
    entry->destroy(entry->object);
  }
}

// This runs before any ordinary static object is constructed.
[[gnu::constructor(101)]] void make_destructor_key() {
  pthread_key_create(&thread_destructors, run_thread_destructors);
}

}  // namespace

extern "C" int __wrap___cxa_thread_atexit(void (*destroy)(void*), void* object, void* /*module*/) {
  auto* earlier = static_cast<ThreadDestructor*>(pthread_getspecific(thread_destructors));
  return pthread_setspecific(thread_destructors, new ThreadDestructor{destroy, object, earlier});
}

}  // namespace coinop::os
