/// Every cipher, the default first. An extended one is its kernel in libcrypt and its row here.
#pragma once

#include "featherlock/ciphers.h"

#include <flcrypt/aead.h>

#include <algorithm>

namespace featherlock {

struct CipherRow {
    CipherInfo info;
    // For the extended handler only.
    flc_cipher aead = FLC_CIPHER_COUNT;
    const char* pdfName = nullptr;
};

inline constexpr CipherRow cipherTable[] = {
    {{Cipher::Ascon, "ascon", "ASCON", true}, FLC_ASCON_AEAD128, "Ascon-AEAD128"},
    {{Cipher::Xoodyak, "xoodyak", "Xoodyak", true}, FLC_XOODYAK, "Xoodyak"},
    {{Cipher::AsconV12, "ascon-v1.2", "ASCON v1.2", true}, FLC_ASCON_128_V12, "Ascon-128-v1.2"},
    {{Cipher::Aes256, "aes-256", "AES-256", false}},
    {{Cipher::Aes128, "aes-128", "AES-128", false}},
};

inline const CipherRow& cipherRow(Cipher cipher) {
    return *std::find_if(std::begin(cipherTable), std::end(cipherTable),
                         [&](const CipherRow& row) { return row.info.cipher == cipher; });
}

} // namespace featherlock
