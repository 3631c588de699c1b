#include "base/openssl_scope.h"

#include "base/faults.h"

#include <openssl/crypto.h>
#include <openssl/err.h>

namespace featherlock {
namespace {

OSSL_LIB_CTX* ownOpenSslContext() {
    static OSSL_LIB_CTX* const context = OSSL_LIB_CTX_new();
    if (!context)
        throw Error(Code::OutOfMemory);
    return context;
}

} // namespace

OpenSslScope::OpenSslScope() : hosts_(OSSL_LIB_CTX_set0_default(ownOpenSslContext())) {
    ERR_set_mark();
}

OpenSslScope::~OpenSslScope() {
    ERR_pop_to_mark();
    OSSL_LIB_CTX_set0_default(hosts_);
}

} // namespace featherlock
