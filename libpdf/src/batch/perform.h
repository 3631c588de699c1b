#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// All that one call of a verb is given, besides its file.
struct VerbTerms {
    Protection protection;
    Change change;
    Credentials credentials;
};

struct ItemResult {
    Outcome outcome;
    std::optional<Inspection> inspection = {};
};

/// Calls the verb for one item, whether that is a file or bytes, and its output a file or a sink.
ItemResult performVerb(Verb verb, const BatchItem& item, const BatchOrder& order,
                       const VerbTerms& terms, const Control& control);

} // namespace featherlock
