add_subdirectory(ciphers)
