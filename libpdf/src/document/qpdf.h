/// The lenient reader: libqpdf turns a damaged PDF, or one with a rarer standard encryption, into
/// a well-formed plain PDF in memory. Both functions throw `Cause::Damaged` if it cannot.
#pragma once

#include "base/call.h"
#include "io/byte_source.h"

namespace featherlock {

/// With no references in it; empty if the file has none.
std::string encryptionDictionaryByQpdf(const SourcePtr& source, const VerbCall& call);

struct Rewritten {
    SourcePtr source;
    bool repaired = false;
    Role role = Role::Owner;
};

/// `passwords` are the spellings to try, as bytes.
Rewritten rewriteByQpdf(const SourcePtr& source, const std::vector<Secret>& passwords,
                        const VerbCall& call);

} // namespace featherlock
