#include "keys/openssl.h"

#include "base/faults.h"

#include <QScopeGuard>

#include <openssl/bio.h>
#include <openssl/crypto.h>
#include <openssl/provider.h>

#include <future>

namespace featherlock::pubsec {
namespace {

OSSL_LIB_CTX* newContextWithLegacy() {
    OSSL_LIB_CTX* context = OSSL_LIB_CTX_new();
    if (!context || !OSSL_PROVIDER_load(context, "default")) {
        OSSL_LIB_CTX_free(context);
        throw Error(Code::OutOfMemory);
    }
    // Only old files need it, and each says so if it is not there.
    OSSL_PROVIDER_load(context, "legacy");
    return context;
}

Owned<BIO> checkedBio(BIO* bio) {
    if (!bio)
        throw Error(Code::OutOfMemory);
    return {bio, BIO_free_all};
}

} // namespace

void withOwnOpenSslContext(const std::function<void()>& work) {
    std::async(std::launch::async, [&] {
        const auto stop = qScopeGuard(OPENSSL_thread_stop);
        static OSSL_LIB_CTX* const context = newContextWithLegacy();
        OSSL_LIB_CTX_set0_default(context);
        work();
    }).get();
}

Owned<BIO> readerOf(std::string_view bytes) {
    return checkedBio(
        BIO_new_mem_buf(bytes.empty() ? "" : bytes.data(), static_cast<int>(bytes.size())));
}

Owned<BIO> newWriter() {
    return checkedBio(BIO_new(BIO_s_secmem()));
}

std::string_view writtenTo(BIO* writer) {
    char* bytes = nullptr;
    const long size = BIO_get_mem_data(writer, &bytes);
    return {bytes, static_cast<std::size_t>(size)};
}

} // namespace featherlock::pubsec
