coinop_module(files USES core
  LIBRARIES zip zlib zstd lz4 mbedcrypto)
