add_subdirectory(ciphers)

add_library(flcrypt STATIC src/aes.c src/chunk.c src/mac.c src/slot.c)
target_link_libraries(flcrypt PUBLIC flcrypt-ciphers PkgConfig::Sodium PRIVATE OpenSSL::Crypto)
