coinop_module(replay USES session)
# A replay that diverges names both versions if they differ, and the system's libraries are a likely cause.
target_compile_definitions(coinop_replay PRIVATE
  COINOP_VERSION="${PROJECT_VERSION}$<$<NOT:${COINOP_PINNED}>:+system-libraries>")
