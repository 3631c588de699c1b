/// Which cipher each string and stream of a file is under (ISO 32000-2, 7.6.6). None of this
/// depends on how the file key is found.
#pragma once

#include "security/handler.h"

#include <map>

namespace featherlock::standard {

enum class Method : std::uint8_t { Identity, Rc4, AesCbc, AesGcm, Unknown };

class CryptFilters {
public:
    /// Takes any dictionary. What it cannot read is refused once something is under it.
    explicit CryptFilters(const Dictionary& encryption);

    Method forStrings() const { return usable(strings_); }
    /// Leaves /EncryptMetadata to the caller.
    Method forStream(const StreamTraits& stream) const;
    bool encryptsMetadata() const { return encryptsMetadata_; }
    bool coversAttachmentsAlone() const {
        return streams_.method == Method::Identity && strings_.method == Method::Identity &&
               embeddedFiles_.method != Method::Identity;
    }
    bool coversAllWith(Method method) const {
        return streams_.method == method && strings_.method == method &&
               embeddedFiles_.method == method;
    }
    /// Before version 4 there are no crypt filters, and everything is under RC4.
    std::int64_t version() const { return version_; }

    /// The first filter that encrypts: that of streams, strings or embedded files, or any other.
    Method mainMethod() const { return main().method; }
    /// The size of the file key in bytes, as far as the dictionary can be believed.
    std::size_t keyBytes() const { return keyBytes_; }

private:
    struct Filter {
        Method method = Method::Identity;
        std::string name = {}; ///< What to call it, if its method is unknown.
        std::optional<std::size_t> keyBytes = {};
    };

    Filter named(const std::string& name) const;
    Filter main() const;
    static Method usable(const Filter& filter);

    std::int64_t version_;
    std::map<std::string, Filter> defined_;
    Filter strings_;
    Filter streams_;
    Filter embeddedFiles_;
    bool encryptsMetadata_;
    std::size_t keyBytes_ = 0;
};

} // namespace featherlock::standard
