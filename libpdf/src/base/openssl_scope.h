#pragma once

#include <openssl/types.h>

namespace featherlock {

/// While one lives, this thread's calls to OpenSSL use our own providers, and the errors that they
/// raise go with it. A host's providers and error queue then neither matter nor change.
class OpenSslScope {
public:
    OpenSslScope();
    OpenSslScope(const OpenSslScope&) = delete;
    OpenSslScope& operator=(const OpenSslScope&) = delete;
    ~OpenSslScope();

private:
    OSSL_LIB_CTX* hosts_;
};

} // namespace featherlock
