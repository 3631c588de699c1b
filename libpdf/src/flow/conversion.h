/// Decides what an output will be, whether it then goes to a file or to memory.
#pragma once

#include "flow/unlock.h"

namespace featherlock {

struct Conversion {
    std::shared_ptr<const Plan> plan;
    Outcome outcome;
    /// Set if the output lacks something that the input has, so that the input has to stay.
    QString reasonToKeepInput;
    /// Whether a stored output gives back everything that went into it.
    std::function<bool(const SourcePtr& output, VerbCall&)> matches;
};

Conversion prepareEncryption(const SourcePtr& file, const Protection& protection,
                             const Credentials& credentials, VerbCall& call);

Conversion prepareDecryption(const SourcePtr& file, const Credentials& credentials, VerbCall& call);

} // namespace featherlock
