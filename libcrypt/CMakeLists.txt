add_subdirectory(ciphers)

# It exports the functions that its headers declare, so that those need no marks of a platform.
file(GLOB headers CONFIGURE_DEPENDS include/flcrypt/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(functions)
foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "flc_[a-z0-9_]+\\(" declared "${text}")
    list(APPEND functions ${declared})
endforeach()
list(TRANSFORM functions REPLACE "\\(" "")
list(REMOVE_DUPLICATES functions)

featherlock_add_library(flcrypt crypt ABI 1 EXPORTS ${functions})
target_sources(flcrypt PRIVATE $<TARGET_OBJECTS:flcrypt-ciphers>
    src/aes.c src/chunk.c src/mac.c src/slot.c)
target_link_libraries(flcrypt
    PUBLIC $<BUILD_INTERFACE:PkgConfig::Sodium> $<INSTALL_INTERFACE:PkgConfig::FeatherlockSodium>
    PRIVATE OpenSSL::Crypto)
target_compile_features(flcrypt PUBLIC c_std_11)
