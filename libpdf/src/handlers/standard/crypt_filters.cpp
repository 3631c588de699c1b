#include "handlers/standard/crypt_filters.h"

#include "base/faults.h"
#include "base/safe_text.h"

namespace featherlock::standard {
namespace {

/// Writers give /Length in bits and in bytes, in either place. The ranges do not overlap.
std::optional<std::size_t> keyBytesIn(const Dictionary& dictionary) {
    const std::int64_t length = dictionary["Length"].integer().value_or(0);
    if (length >= 5 && length <= 16)
        return static_cast<std::size_t>(length);
    if (length >= 40 && length <= 128 && length % 8 == 0)
        return static_cast<std::size_t>(length / 8);
    return {};
}

/// The size of the file key tells AES-128 from AES-256, whichever of the two names is given.
Method methodCalled(const std::string& name) {
    if (name.empty() || name == "None")
        return Method::Identity;
    if (name == "V2")
        return Method::Rc4;
    if (name == "AESV4")
        return Method::AesGcm;
    return name == "AESV2" || name == "AESV3" ? Method::AesCbc : Method::Unknown;
}

} // namespace

CryptFilters::CryptFilters(const Dictionary& encryption)
    : version_(encryption["V"].integer().value_or(0)),
      encryptsMetadata_(encryption["EncryptMetadata"].text != "false") {
    if (version_ < 4) {
        strings_ = streams_ = embeddedFiles_ = {Method::Rc4};
        keyBytes_ = version_ < 2 ? 5 : keyBytesIn(encryption).value_or(5);
        return;
    }
    const Dictionary list(encryption["CF"]);
    for (const Dictionary::Entry& entry : list.entries()) {
        const Dictionary filter(entry.value);
        const std::string method = filter["CFM"].name();
        defined_[entry.key.name()] = {methodCalled(method), method, keyBytesIn(filter)};
        // The public-key handler says it in the filter.
        if (!filter["Recipients"].isNull() && filter["EncryptMetadata"].kind == Kind::Boolean &&
            entry.key.name() == encryption["StmF"].name())
            encryptsMetadata_ = filter["EncryptMetadata"].text == "true";
    }
    strings_ = named(encryption["StrF"].name());
    streams_ = named(encryption["StmF"].name());
    embeddedFiles_ = encryption["EFF"].isNull() ? streams_ : named(encryption["EFF"].name());
    if (version_ > 4)
        keyBytes_ = 32;
    else if (mainMethod() == Method::Rc4)
        keyBytes_ = main().keyBytes.value_or(keyBytesIn(encryption).value_or(16));
    else
        keyBytes_ = 16;
}

Method CryptFilters::forStream(const StreamTraits& stream) const {
    if (stream.cryptFilter && version_ >= 4)
        return usable(named(*stream.cryptFilter));
    return usable(stream.embeddedFile ? embeddedFiles_ : streams_);
}

CryptFilters::Filter CryptFilters::named(const std::string& name) const {
    if (name.empty() || name == "Identity")
        return {};
    if (const auto found = defined_.find(name); found != defined_.end())
        return found->second;
    // Version 5 has one cipher, so a filter that it forgets to define can be no other.
    return {version_ == 5 ? Method::AesCbc : Method::Unknown, name};
}

CryptFilters::Filter CryptFilters::main() const {
    for (const Filter* filter : {&streams_, &strings_, &embeddedFiles_}) {
        if (filter->method != Method::Identity)
            return *filter;
    }
    for (const auto& entry : defined_) {
        if (entry.second.method != Method::Identity)
            return entry.second;
    }
    return {};
}

Method CryptFilters::usable(const Filter& filter) {
    if (filter.method == Method::Unknown)
        throw Error({Code::CryptFilterUnsupported, {printable(filter.name)}});
    return filter.method;
}

} // namespace featherlock::standard
